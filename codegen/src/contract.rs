//! Reads the schemas, and holds them to the conventions that the generators rely on.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde_json::{Map, Value};

pub struct Contract {
    pub files: Vec<SchemaFile>,
    /// Every file's `$defs`. A file must work alone, so a name may recur, but only with the same content.
    pub definitions: BTreeMap<String, Value>,
}

pub struct SchemaFile {
    pub name: String,
    pub schema: Value,
}

impl Contract {
    pub fn read(folder: &Path) -> Result<Self> {
        let mut files = Vec::new();
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            let name = entry.file_name().to_string_lossy().into_owned();
            if name.ends_with(".schema.json") {
                let schema = serde_json::from_slice(&fs::read(entry.path())?).with_context(|| name.clone())?;
                files.push(SchemaFile { name, schema });
            }
        }
        files.sort_by(|left, right| left.name.cmp(&right.name));
        Self::new(files)
    }

    pub fn new(files: Vec<SchemaFile>) -> Result<Self> {
        let mut definitions = BTreeMap::new();
        for file in &files {
            for (name, definition) in file.definitions() {
                check_conventions(definition).with_context(|| format!("{}: {name}", file.name))?;
                let earlier = definitions.insert(name.clone(), definition.clone());
                let agrees = earlier.is_none_or(|earlier| earlier == *definition);
                ensure!(agrees, "{}: {name} differs from its namesake in another file", file.name);
            }
        }
        Ok(Self { files, definitions })
    }
}

impl SchemaFile {
    pub fn definitions(&self) -> impl Iterator<Item = (&String, &Value)> {
        self.schema["$defs"].as_object().into_iter().flatten()
    }
}

fn check_conventions(definition: &Value) -> Result<()> {
    ensure!(definition["description"].is_string(), "it has no description");
    for (name, property) in properties(definition) {
        ensure!(property["description"].is_string(), "{name} has no description");
        // typify names inline types after the field, and silently merges namesakes.
        let is_inline = property.get("properties").is_some() || (property.get("enum").is_some() && name != "type");
        ensure!(!is_inline, "{name} needs a definition of its own");
    }
    Ok(())
}

pub fn properties(definition: &Value) -> impl Iterator<Item = (&String, &Value)> {
    definition.get("properties").and_then(Value::as_object).into_iter().flat_map(Map::iter)
}

pub fn target(schema: &Value) -> Option<&str> {
    schema["$ref"].as_str()?.strip_prefix("#/$defs/")
}

/// The members of a union: a `oneOf` of messages, each told apart by its `type`.
pub fn union_members(definition: &Value) -> Option<Vec<&str>> {
    definition["oneOf"].as_array()?.iter().map(target).collect()
}

/// The field that names a message: `type`, or in the chat's frames `kind`.
pub fn tag_field(definition: &Value) -> &'static str {
    if definition["properties"]["kind"]["const"].is_string() { "kind" } else { "type" }
}

/// The values of that field, the current one first.
pub fn tags(definition: &Value) -> Vec<&str> {
    let tag = &definition["properties"][tag_field(definition)];
    tag.get("const").into_iter().chain(tag["enum"].as_array().into_iter().flatten()).filter_map(Value::as_str).collect()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn refusal(definitions: &[Value]) -> String {
        let file = |definition| SchemaFile { name: "a.json".into(), schema: json!({"$defs": {"Thing": definition}}) };
        format!("{:#}", Contract::new(definitions.iter().map(file).collect()).err().unwrap())
    }

    #[test]
    fn broken_conventions_are_named() {
        let undescribed = json!({"description": "A thing.", "properties": {"size": {"type": "number"}}});
        assert_eq!(refusal(&[undescribed]), "a.json: Thing: size has no description");
        let namesakes = [json!({"description": "One."}), json!({"description": "Another."})];
        assert_eq!(refusal(&namesakes), "a.json: Thing differs from its namesake in another file");
    }
}
