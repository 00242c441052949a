//! A tenant in the Resources view. Each level is read when it is first opened.

use indexmap::IndexMap;
use serde_json::{Value, json};

use super::application::{Application, Flow, Module};
use super::reply::Problem;
use super::rows::Rows;
use super::tenant::Tenant;
use super::{choices, relations};
use crate::contract::{FuuzComponent, FuuzModel, FuuzRecord, FuuzService, ResourceIcon as Icon, ResourceNode as Node};

pub async fn children(tenant: &Tenant<'_>, path: &[&str]) -> Result<Vec<Node>, Problem> {
    let rows = Rows::new(tenant.connection);
    Ok(match path {
        [] => top(&rows),
        ["choose", list] => choices::of(tenant, &rows, list).await?,
        ["environment"] => environment(tenant)
            .await?
            .into_iter()
            .map(|(key, value)| Node::leaf(&key, &key, Icon::Value).described(value))
            .collect(),
        ["application", _, _, "models", model] => fields(tenant, FuuzService::Application, model).await?,
        ["system", _, model] => fields(tenant, FuuzService::System, model).await?,
        ["application", path @ ..] => application(&Application::load(tenant).await?, &rows, path),
        ["documents"] => {
            tenant.records("DocumentDesign", &[]).await?.iter().map(|each| record(each, Icon::Document)).collect()
        }
        ["scripts"] => {
            let scripts = tenant.records("SavedTransform", &["scriptLanguageId"]).await?;
            let script = |each: &FuuzRecord| {
                let node = record(each, Icon::Script).described(each.script_language_id.as_deref().unwrap_or_default());
                rows.deployable(node, FuuzComponent::SavedTransform)
            };
            scripts.iter().map(script).collect()
        }
        ["queries"] => {
            let queries = tenant.records("SavedQuery", &["savedQueryOperationTypeId", "queryText"]).await?;
            let query = |each: &FuuzRecord| Node {
                description: each.saved_query_operation_type_id.clone(),
                ..record(each, Icon::Query).described(each.query_text.as_deref().unwrap_or_default())
            };
            queries.iter().map(query).collect()
        }
        ["system", path @ ..] => {
            let models = tenant.models(FuuzService::System).await?;
            let model = |each: &FuuzModel| {
                rows.model(FuuzService::System, &each.name).described(each.description.as_deref().unwrap_or_default())
            };
            in_folders(&models, path.first(), |each| each.module.as_deref().unwrap_or("Other"), model)
        }
        _ => Vec::new(),
    })
}

fn top(rows: &Rows) -> Vec<Node> {
    let application = Node::branch("application", "Application", Icon::Module).with_action(rows.diagram(json!({})));
    vec![
        Node::branch("environment", "Environment", Icon::Environment).with_action(rows.open()),
        application.with_action(rows.flow("")).with_action(rows.webhook()).with_action(rows.open()),
        Node::branch("documents", "Documents", Icon::Document),
        Node::branch("scripts", "Scripts", Icon::Script),
        Node::branch("queries", "Queries", Icon::Query),
        Node::branch("system", "System Data Models", Icon::Model),
    ]
}

/// Its values, by dotted keys.
pub async fn environment(tenant: &Tenant<'_>) -> Result<Vec<(String, String)>, Problem> {
    fn flatten(key: String, value: Value) -> Vec<(String, String)> {
        let inner = |name| if key.is_empty() { name } else { format!("{key}.{name}") };
        match value {
            Value::Object(members) => {
                members.into_iter().flat_map(|(name, value)| flatten(inner(name), value)).collect()
            }
            Value::String(text) => vec![(key, text)],
            _ => vec![(key, value.to_string())],
        }
    }
    Ok(flatten(String::new(), tenant.environment().await?))
}

fn application(Application { groups, modules, problems }: &Application, rows: &Rows, path: &[&str]) -> Vec<Node> {
    match path {
        [] => {
            let problems =
                problems.iter().map(|(what, cause)| Node::problem(format!("{what} could not be loaded"), cause));
            problems.chain(groups.iter().map(|(id, name)| Node::branch(id, name, Icon::Folder))).collect()
        }
        [group] => {
            let node = |(id, module): (&String, &Module)| {
                let node = Node::branch(id, &module.name, Icon::Module);
                if module.models.is_empty() { node } else { node.with_action(rows.diagram(json!({"module": id}))) }
            };
            modules.iter().filter(|(_, module)| module.group == *group).map(node).collect()
        }
        [_, id, path @ ..] => modules.get(*id).map(|found| module(found, rows, path)).unwrap_or_default(),
    }
}

fn module(Module { screens, flows, models, .. }: &Module, rows: &Rows, path: &[&str]) -> Vec<Node> {
    match path {
        [] => [
            ("screens", "Screens", screens.len()),
            ("flows", "Flows", flows.len()),
            ("models", "Data Models", models.len()),
        ]
        .into_iter()
        .filter(|(.., count)| *count > 0)
        .map(|(key, label, count)| Node::folder(key, label, count))
        .collect(),
        ["screens"] => {
            screens.iter().map(|each| rows.deployable(record(each, Icon::Screen), FuuzComponent::Screen)).collect()
        }
        ["flows"] if flows.iter().all(|each| each.type_name.is_none()) => {
            flows.iter().map(|each| flow(each, rows)).collect()
        }
        ["flows", path @ ..] => in_folders(
            flows,
            path.first(),
            |each| each.type_name.as_deref().unwrap_or("Other"),
            |each| flow(each, rows),
        ),
        ["models"] => {
            let model = |each: &FuuzRecord| {
                let node = rows.model(FuuzService::Application, each.label());
                rows.deployable(
                    node.described(each.data_model_type_id.as_deref().unwrap_or_default()),
                    FuuzComponent::DataModel,
                )
            };
            models.iter().map(model).collect()
        }
        _ => Vec::new(),
    }
}

fn flow(flow: &Flow, rows: &Rows) -> Node {
    let node = record(&flow.record, Icon::Flow).described(&flow.record.id);
    let node = if flow.can_run() { node.with_action(rows.flow(&flow.record.id)) } else { node };
    rows.deployable(node, FuuzComponent::DataFlow)
}

async fn fields(tenant: &Tenant<'_>, service: FuuzService, model: &str) -> Result<Vec<Node>, Problem> {
    let fields = tenant.model(service, model).await?.fields;
    let nodes = fields.iter().map(|field| {
        let icon = if relations::target(field).is_some() { Icon::Relation } else { Icon::Field };
        let node =
            Node::leaf(&field.name, &field.name, icon).described(field.description.as_deref().unwrap_or_default());
        Node { description: Some(field.type_.clone()), ..node }
    });
    Ok(nodes.collect())
}

fn record(record: &FuuzRecord, icon: Icon) -> Node {
    Node::leaf(&record.id, record.label(), icon)
}

/// The folders that the items fall into, or the items of the one that is named.
fn in_folders<'a, Item>(
    items: &'a [Item],
    opened: Option<&&str>,
    folder_of: impl Fn(&'a Item) -> &'a str,
    node: impl Fn(&'a Item) -> Node,
) -> Vec<Node> {
    if let Some(opened) = opened {
        return items.iter().filter(|item| folder_of(item) == *opened).map(node).collect();
    }
    let mut counts: IndexMap<&str, usize> = IndexMap::new();
    items.iter().for_each(|item| *counts.entry(folder_of(item)).or_default() += 1);
    counts
        .sorted_unstable_by(|left, _, right, _| left.cmp(right))
        .map(|(name, count)| Node::folder(name, name, count))
        .collect()
}
