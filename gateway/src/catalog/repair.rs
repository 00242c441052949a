//! Rewrites the schemas that known clients or model APIs reject. A repair may accept more than the original did,
//! never less: the app still checks its own input, but nobody can send what a client refuses.

use serde_json::{Map, Value, json};

use crate::contract::{JsonObject, RawValue};

/// Bounds on inlining references, which can grow a schema exponentially.
const INLINED_NODES: usize = 1000;
const DEPTH: usize = 24;

const TYPES: [&str; 7] = ["object", "array", "string", "number", "integer", "boolean", "null"];
const ANNOTATIONS: [&str; 4] = ["title", "description", "default", "examples"];
const COMBINATORS: [&str; 3] = ["allOf", "anyOf", "oneOf"];

/// Parses a schema. Half a surrogate pair, which model APIs refuse, is replaced.
pub fn read(raw: &RawValue) -> Result<Value, String> {
    raw.parse().or_else(|_| read_lossy(raw, 0).ok_or_else(|| "its schema is nested too deeply".into()))
}

fn read_lossy(raw: &RawValue, depth: usize) -> Option<Value> {
    let inner = |raw: &RawValue| read_lossy(raw, depth + 1);
    match raw.bytes()[0] {
        _ if depth > DEPTH => None,
        b'"' => raw.text().map(Value::String),
        b'[' => raw.parse::<Vec<RawValue>>().ok()?.iter().map(inner).collect(),
        b'{' => raw
            .parse::<crate::contract::Members>()
            .ok()?
            .into_iter()
            .map(|(key, raw)| Some((key, inner(&raw)?)))
            .collect(),
        _ => raw.parse().ok(),
    }
}

/// An object root with `properties`, with no references and no combinators at the top.
pub fn input_schema(original: &Value) -> Result<Value, String> {
    let mut root = Repair::new(original).schema(original, 0);
    let allows_objects = root
        .get("type")
        .is_none_or(|kind| kind == "object" || kind.as_array().is_some_and(|kinds| kinds.contains(&json!("object"))));
    if !allows_objects || *original == false {
        return Err("its input schema does not describe an object".into());
    }
    root.insert("type".into(), "object".into());
    flatten_root(&mut root);
    drop_illegal_names(&mut root);
    Ok(root.into())
}

/// `None` when clients would refuse it; a tool does well without one.
pub fn output_schema(original: &Value) -> Option<Value> {
    let root = Repair::new(original).schema(original, 0);
    (root.get("type")? == "object").then(|| root.into())
}

struct Repair<'a> {
    root: &'a Value,
    /// Before 2019, a reference's siblings and several later keywords meant nothing.
    is_old_draft: bool,
    inlining: Vec<&'a str>,
    inlined_nodes: usize,
    /// Counts the places that now accept more. Under `not`, `if` or `oneOf`, that could refuse more.
    loosened: usize,
}

impl<'a> Repair<'a> {
    fn new(root: &'a Value) -> Self {
        let is_old_draft = root["$schema"].as_str().is_some_and(|dialect| dialect.contains("draft-0"));
        Self { root, is_old_draft, inlining: vec!["#"], inlined_nodes: 0, loosened: 0 }
    }

    fn schema(&mut self, node: &'a Value, depth: usize) -> JsonObject {
        self.inlined_nodes += usize::from(self.inlining.len() > 1);
        let Some(keywords) = node.as_object().filter(|_| depth <= DEPTH) else {
            self.loosened += usize::from(*node != true);
            return Map::new();
        };
        let loosened_before = self.loosened;
        let ignores_siblings = self.is_old_draft && keywords.contains_key("$ref");
        let mut schema = Map::new();
        for (key, value) in keywords.iter().filter(|(key, _)| !ignores_siblings || ANNOTATIONS.contains(&key.as_str()))
        {
            self.keyword(&mut schema, keywords, key, value, depth + 1);
        }
        if let Some(reference) = keywords.get("$ref") {
            let target = self.inline(reference, depth);
            merge_target(&mut schema, target);
        }
        if self.loosened > loosened_before {
            schema
                .retain(|key, _| !matches!(key.as_str(), "unevaluatedProperties" | "unevaluatedItems" | "maxContains"));
        }
        if !schema.contains_key("if") {
            schema.retain(|key, _| key != "then" && key != "else");
        }
        self.complete_arrays(&mut schema);
        schema
    }

    fn keyword(&mut self, schema: &mut JsonObject, siblings: &JsonObject, key: &str, value: &'a Value, depth: usize) {
        let loosened_before = self.loosened;
        let mut key = key;
        let repaired = match (key, value) {
            ("$ref" | "$defs" | "definitions" | "$schema" | "$id" | "$anchor" | "x-mcp-header", _) => return,
            (
                "prefixItems"
                | "dependentSchemas"
                | "dependentRequired"
                | "unevaluatedProperties"
                | "unevaluatedItems"
                | "maxContains",
                _,
            ) if self.is_old_draft => return,
            ("additionalItems", _) if !siblings.get("items").is_some_and(Value::is_array) => return,
            ("additionalProperties" | "unevaluatedProperties", Value::Bool(_)) => Some(value.clone()),
            ("properties" | "patternProperties" | "dependentSchemas", Value::Object(schemas)) => Some(
                schemas.iter().map(|(name, schema)| (name.clone(), Value::from(self.schema(schema, depth)))).collect(),
            ),
            ("allOf" | "anyOf" | "oneOf" | "prefixItems" | "items", Value::Array(schemas)) if !schemas.is_empty() => {
                key = if key == "items" { "prefixItems" } else { key };
                Some(schemas.iter().map(|schema| Value::from(self.schema(schema, depth))).collect())
            }
            (
                "items" | "additionalItems" | "additionalProperties" | "unevaluatedProperties" | "unevaluatedItems",
                _,
            )
            | ("contains" | "propertyNames" | "not" | "if" | "then" | "else", _) => {
                key = if key == "additionalItems" { "items" } else { key };
                Some(self.schema(value, depth).into())
            }
            _ => is_well_formed(key, value).then(|| value.clone()),
        };
        match (key, repaired, self.loosened > loosened_before) {
            (_, None, _) => self.loosened += 1,
            ("not" | "if", _, true) => {}
            ("oneOf", _, true) if siblings.contains_key("anyOf") => {}
            ("oneOf", Some(choices), true) => _ = schema.insert("anyOf".into(), choices),
            (_, Some(repaired), _) => _ = schema.insert(key.to_owned(), repaired),
        }
    }

    /// A reference that is remote, cyclic or over the budget accepts anything.
    fn inline(&mut self, reference: &'a Value, depth: usize) -> JsonObject {
        let reference = reference
            .as_str()
            .filter(|reference| !self.inlining.contains(reference) && self.inlined_nodes < INLINED_NODES);
        let target =
            reference.and_then(|reference| Some((reference, self.root.pointer(reference.strip_prefix('#')?)?)));
        let Some((reference, target)) = target else {
            self.loosened += 1;
            return Map::new();
        };
        self.inlining.push(reference);
        let inlined = self.schema(target, depth + 1);
        self.inlining.pop();
        inlined
    }

    /// OpenAI refuses an array without `items`, and Gemini one whose type is a list.
    fn complete_arrays(&mut self, schema: &mut JsonObject) {
        let kinds =
            schema.get("type").and_then(Value::as_array).filter(|kinds| kinds.contains(&json!("array"))).cloned();
        if let Some(kinds) = kinds {
            schema.shift_remove("type");
            if schema.contains_key("anyOf") {
                self.loosened += 1;
                return;
            }
            let mut array = Map::from_iter([("type".into(), json!("array"))]);
            array.extend(["prefixItems", "items"].into_iter().filter_map(|key| schema.shift_remove_entry(key)));
            array.entry("items").or_insert(json!({}));
            let choice = |kind: Value| if kind == "array" { array.clone().into() } else { json!({"type": kind}) };
            schema.insert("anyOf".into(), kinds.into_iter().map(choice).collect());
        } else if schema.get("type").is_some_and(|kind| kind == "array") {
            schema.entry("items").or_insert(json!({}));
        }
    }
}

fn is_well_formed(key: &str, value: &Value) -> bool {
    let is_type = |kind: &Value| kind.as_str().is_some_and(|kind| TYPES.contains(&kind));
    let all = |check: &dyn Fn(&Value) -> bool| value.as_array().is_some_and(|items| items.iter().all(check));
    match key {
        "type" => is_type(value) || (all(&is_type) && *value != json!([])),
        "required" => all(&Value::is_string),
        "enum" | "examples" => value.is_array(),
        "title" | "description" | "pattern" | "format" => value.is_string(),
        "minimum" | "maximum" | "exclusiveMinimum" | "exclusiveMaximum" | "multipleOf" => value.is_number(),
        "minLength" | "maxLength" | "minItems" | "maxItems" | "minProperties" | "maxProperties" => value.is_u64(),
        "uniqueItems" => value.is_boolean(),
        // Either met above in their proper form, or of another draft.
        "properties" | "patternProperties" | "dependentSchemas" | "allOf" | "anyOf" | "oneOf" | "prefixItems" => false,
        "dependencies" | "$dynamicRef" | "$recursiveRef" => false,
        _ => true,
    }
}

fn merge_target(schema: &mut JsonObject, target: JsonObject) {
    let is_harmless = |(key, value): (&String, &Value)| {
        ANNOTATIONS.contains(&key.as_str()) || (key == "type" && target.get(key) == Some(value))
    };
    if schema.iter().all(is_harmless) {
        target.into_iter().for_each(|(key, value)| _ = schema.entry(key).or_insert(value));
    } else if let Value::Array(parts) = schema.entry("allOf").or_insert(json!([])) {
        parts.push(target.into());
    }
}

/// Model APIs take no combinator at the root, so the branches' properties are gathered there.
fn flatten_root(root: &mut JsonObject) {
    let mut properties = take_properties(root);
    let mut required = required_names(root);
    for combinator in COMBINATORS {
        let Some(Value::Array(branches)) = root.shift_remove(combinator) else { continue };
        root.shift_remove("unevaluatedProperties");
        let mut branches: Vec<JsonObject> =
            branches.into_iter().filter_map(|branch| serde_json::from_value(branch).ok()).collect();
        branches.iter_mut().for_each(flatten_root);
        let names: Vec<String> =
            branches.iter().flat_map(|branch| branch["properties"].as_object()).flat_map(Map::keys).cloned().collect();
        for name in names {
            if !properties.contains_key(&name) {
                properties.insert(name.clone(), across_branches(&name, &branches, combinator == "allOf"));
            }
        }
        for name in branches.iter().flat_map(required_names) {
            let binds = combinator == "allOf" || branches.iter().all(|branch| required_names(branch).contains(&name));
            if binds && !required.contains(&name) {
                required.push(name);
            }
        }
    }
    if root.contains_key("if") {
        root.shift_remove("unevaluatedProperties");
    }
    root.retain(|key, _| !matches!(key.as_str(), "not" | "if" | "then" | "else" | "enum" | "const"));
    root.insert("properties".into(), properties.into());
    if !required.is_empty() {
        root.insert("required".into(), required.into());
    }
}

/// What a property may hold in any of the branches. One that leaves it out may allow anything there.
fn across_branches(name: &str, branches: &[JsonObject], all_apply: bool) -> Value {
    let is_closed = |branch: &JsonObject| {
        branch.get("additionalProperties") == Some(&json!(false)) && !branch.contains_key("patternProperties")
    };
    let mut choices: Vec<Value> = Vec::new();
    for branch in branches {
        let choice =
            branch["properties"].get(name).cloned().or_else(|| (!all_apply && !is_closed(branch)).then(|| json!({})));
        choices.extend(choice.filter(|choice| !choices.contains(choice)));
    }
    if all_apply || choices.len() == 1 { choices.swap_remove(0) } else { json!({"anyOf": choices}) }
}

/// Claude's API refuses other names at the root. They stay allowed, and the description names them.
fn drop_illegal_names(root: &mut JsonObject) {
    let is_legal = |name: &str| {
        (1..=64).contains(&name.len())
            && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_.-".contains(&byte))
    };
    let Some(Value::Object(properties)) = root
        .get_mut("properties")
        .filter(|all| all.as_object().is_some_and(|all| !all.keys().all(|name| is_legal(name))))
    else {
        return;
    };
    let (legal, illegal): (JsonObject, JsonObject) =
        std::mem::take(properties).into_iter().partition(|(name, _)| is_legal(name));
    *properties = legal;
    let (still_required, lost): (Vec<_>, Vec<_>) =
        required_names(root).into_iter().partition(|name| name.as_str().is_some_and(is_legal));
    let before = root.get("description").and_then(Value::as_str).unwrap_or_default();
    let note = format!("{before} Also takes {}", json!({"properties": illegal, "required": lost}));
    root.insert("description".into(), note.trim_start().into());
    root.insert("required".into(), still_required.into());
    root.retain(|key, _| key != "additionalProperties" && key != "unevaluatedProperties");
}

fn take_properties(schema: &mut JsonObject) -> JsonObject {
    schema.get_mut("properties").and_then(Value::as_object_mut).map(std::mem::take).unwrap_or_default()
}

fn required_names(schema: &JsonObject) -> Vec<Value> {
    schema.get("required").and_then(Value::as_array).cloned().unwrap_or_default()
}
