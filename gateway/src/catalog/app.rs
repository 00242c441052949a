//! One app's part of the catalog. An entry is edited one level deep, so fields that we do not know are kept.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use serde_json::Value;

use super::mirror::{self, Mirror};
use super::{names, repair};
use crate::contract::{Members, RawObject, RawValue, ToolPolicy};
use crate::limits;
use crate::mcp::message;
use crate::oversight::Policy;
use crate::text::one_line;

/// What an upstream says that it has, in its own words.
#[derive(Clone, Default, PartialEq)]
pub struct Offer {
    pub title: String,
    pub instructions: Option<String>,
    pub tools: Vec<RawValue>,
    pub prompts: Vec<RawValue>,
    pub resources: Vec<RawValue>,
    pub templates: Vec<RawValue>,
    pub completes: bool,
}

pub struct AppCatalog {
    pub app: String,
    pub offer: Offer,
    pub tools: Vec<Tool>,
    pub prompts: Vec<Prompt>,
    pub resources: Vec<Resource>,
    pub templates: Vec<Resource>,
    by_own_name: HashMap<String, usize>,
    by_listed_name: HashMap<String, usize>,
}

pub struct Tool {
    pub own_name: String,
    pub listed_name: String,
    pub description: String,
    /// As clients get it. `None` when its schema is beyond repair; it can still be called.
    pub entry: Option<RawObject>,
    /// Whether the default listing has room for it.
    pub is_listed: bool,
    pub mirrors: Vec<Mirror>,
}

pub struct Prompt {
    pub own_name: String,
    pub listed_name: String,
    pub entry: RawObject,
}

pub struct Resource {
    pub uri: String,
    pub entry: RawObject,
}

impl AppCatalog {
    pub async fn build_off_thread(app: String, offer: Offer) -> Arc<Self> {
        let is_small = offer.tools.iter().map(|tool| tool.bytes().len()).sum::<usize>() < 256 * 1024;
        let build = move || Arc::new(Self::build(app, offer));
        // Starting a thread would take longer than a small list does.
        if is_small {
            build()
        } else {
            tokio::task::spawn_blocking(build).await.expect("building a catalog cannot fail")
        }
    }

    pub fn build(app: String, offer: Offer) -> Self {
        let mut tools: Vec<Tool> = (named(&app, &offer.tools).into_iter())
            .map(|(own_name, listed_name, members)| Tool::new(&offer.title, own_name, listed_name, members))
            .collect();
        choose_listed(&mut tools);
        let prompts = (named(&app, &offer.prompts).into_iter())
            .map(|(own_name, listed_name, members)| Prompt { own_name, listed_name, entry: message::object(&members) })
            .collect();
        let resources = |entries, key| -> Vec<Resource> {
            let resources =
                distinct(entries, key).into_iter().filter(|(_, members)| members.get("name").is_some_and(is_string));
            resources.map(|(uri, members)| Resource { uri, entry: message::object(&members) }).collect()
        };
        Self {
            by_own_name: tools.iter().enumerate().map(|(index, tool)| (tool.own_name.clone(), index)).collect(),
            by_listed_name: tools.iter().enumerate().map(|(index, tool)| (tool.listed_name.clone(), index)).collect(),
            resources: resources(&offer.resources, "uri"),
            templates: resources(&offer.templates, "uriTemplate"),
            app,
            tools,
            prompts,
            offer,
        }
    }

    /// The tools that agents may know of.
    pub fn permitted_tools<'a>(&'a self, policy: &'a Policy) -> impl Iterator<Item = &'a Tool> {
        self.tools.iter().filter(|tool| policy.of_tool(&self.app, tool) != ToolPolicy::Deny)
    }

    pub fn tool_listed_as(&self, name: &str) -> Option<&Tool> {
        Some(&self.tools[*self.by_listed_name.get(name)?])
    }

    /// Finds a tool by the app's own name for it, or by any name that plainly means it.
    pub fn tool_called(&self, name: &str) -> Option<&Tool> {
        let exact = self.by_own_name.get(name).map(|&index| &self.tools[index]);
        let name = names::without_client_prefix(name);
        exact
            .or_else(|| self.tool_listed_as(name))
            .or_else(|| self.tool_listed_as(&format!("{}_{name}", self.app)))
            .or_else(|| {
                let wanted = names::loose(name);
                let mut alike = self.tools.iter().filter(|tool| {
                    [&tool.own_name, &tool.listed_name].map(|name| names::loose(name)).contains(&wanted)
                });
                alike.next().filter(|_| alike.next().is_none())
            })
    }
}

impl Tool {
    fn new(title: &str, own_name: String, listed_name: String, mut members: Members) -> Self {
        let description = members.get("description").and_then(RawValue::text).unwrap_or_default();
        let shown = if description.is_empty() { &own_name } else { &description };
        members.insert("description".into(), RawValue::of(&format!("{title}: {shown}")));
        let mut mirrors = Vec::new();
        let entry = match repair_entry(&mut members, &mut mirrors) {
            Ok(()) => Some(message::object(&members)),
            Err(cause) => {
                tracing::warn!("{listed_name} is left out of the list: {}", one_line(&cause, 200));
                None
            }
        };
        Self { own_name, listed_name, description, is_listed: entry.is_some(), entry, mirrors }
    }

    pub fn input_schema(&self) -> Value {
        let schema =
            self.entry.as_ref().and_then(|entry| entry.parse::<Members>().ok()?.get("inputSchema")?.parse().ok());
        schema.unwrap_or_else(|| serde_json::json!({"type": "object"}))
    }
}

/// Clients refuse a whole list over one entry that breaks MCP's types, or one schema that their model rejects.
fn repair_entry(members: &mut Members, mirrors: &mut Vec<Mirror>) -> Result<(), String> {
    let original = members.get("inputSchema").map_or(Ok(Value::Null), repair::read)?;
    *mirrors = mirror::find(&original)?;
    let repaired = repair::input_schema(&original)?;
    if repaired != original {
        members.insert("inputSchema".into(), RawValue::of(&repaired));
    }
    if let Some(original) = members.get("outputSchema").map(|schema| repair::read(schema).unwrap_or_default()) {
        match repair::output_schema(&original) {
            Some(repaired) if repaired == original => {}
            Some(repaired) => _ = members.insert("outputSchema".into(), RawValue::of(&repaired)),
            None => _ = members.shift_remove("outputSchema"),
        }
    }
    members.retain(|key, value| match key.as_str() {
        "title" => is_string(value),
        "annotations" => value.parse::<rmcp::model::ToolAnnotations>().is_ok() && value.as_object().is_some(),
        "icons" => value.parse::<Vec<rmcp::model::Icon>>().is_ok(),
        "_meta" => value.as_object().is_some(),
        // It offers tasks, which we do not carry.
        "execution" => {
            value.as_object().is_some() && !value.mentions("\"optional\"") && !value.mentions("\"required\"")
        }
        _ => true,
    });
    if let Some(annotations) = members.get_mut("annotations").filter(|annotations| annotations.mentions("null")) {
        *annotations = message::object(&without_nulls(annotations.parse().unwrap_or_default())).into_value();
    }
    Ok(())
}

fn is_string(value: &RawValue) -> bool {
    value.bytes().starts_with(b"\"")
}

/// Clients take an absent field, but not a null one.
fn without_nulls(mut members: Members) -> Members {
    members.retain(|_, value| value.bytes() != "null");
    members
}

/// The entries that have a text under `key`, each such text once.
fn distinct(entries: &[RawValue], key: &str) -> Vec<(String, Members)> {
    let mut seen = HashSet::new();
    let read = |entry: &RawValue| {
        let members = without_nulls(entry.as_object()?.parse().ok()?);
        Some((members.get(key)?.text().filter(|text| !text.is_empty())?, members))
    };
    entries.iter().filter_map(read).filter(|(text, _)| seen.insert(text.clone())).collect()
}

/// Each entry's own name, its listed name, and its members under the listed name.
fn named(app: &str, entries: &[RawValue]) -> Vec<(String, String, Members)> {
    let entries = distinct(entries, "name");
    let listed = names::assign(app, &entries.iter().map(|(name, _)| name.as_str()).collect::<Vec<_>>());
    let rename = |((own_name, mut members), listed_name): ((String, Members), String)| {
        members.insert("name".into(), RawValue::of(&listed_name));
        (own_name, listed_name, members)
    };
    entries.into_iter().zip(listed).map(rename).collect()
}

/// Fits the default listing. A big family such as `cmd_*` is generated and goes whole, largest first: any part of
/// it would be arbitrary. It stays, last in line, only if little would be left without it.
fn choose_listed(tools: &mut [Tool]) {
    const BIG_FAMILY: usize = limits::LISTED_TOOLS_PER_APP / 2;
    const FEW: usize = 4;
    let family = |tool: &Tool| tool.own_name.split(['_', '.', '-', '/']).next().unwrap_or_default().to_owned();
    let mut sizes: HashMap<String, usize> = HashMap::new();
    let mut kept: Vec<&mut Tool> = tools.iter_mut().filter(|tool| tool.is_listed).collect();
    kept.iter().for_each(|tool| *sizes.entry(family(tool)).or_default() += 1);
    let bulk = |tool: &Tool| Some((sizes[&family(tool)], family(tool))).filter(|(size, _)| *size > BIG_FAMILY);
    kept.sort_by_cached_key(|tool| bulk(tool));
    let mut count = kept.len();
    while count > limits::LISTED_TOOLS_PER_APP {
        count = match bulk(kept[count - 1]) {
            Some((size, _)) if count - size >= FEW => count - size,
            _ => limits::LISTED_TOOLS_PER_APP,
        };
    }
    kept[count..].iter_mut().for_each(|tool| tool.is_listed = false);
}
