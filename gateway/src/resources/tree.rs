//! The children of a node. Only a provider's nodes cost a call: the rest come from the catalog.

use std::time::Duration;

use futures_util::future::join_all;
use indexmap::IndexMap;
use tokio::time::timeout;

use super::node::paged;
use super::provider::{self, Resources};
use crate::apps;
use crate::catalog::{AppCatalog, Prompt, Resource, Tool};
use crate::contract::{
    AppStatus, ChildrenRequest, Members, OpenAppAction, RawObject, ResourceAction, ResourceIcon, ResourceNode,
    RunAction, RunKind, RunTarget, SwitchAction, SwitchPosition, ToolPolicy,
};
use crate::mcp::Caller;
use crate::oversight::Policy;
use crate::server::Gateway;

const SYNC_TIME: Duration = Duration::from_secs(20);

pub async fn children(gateway: &'static Gateway, caller: &Caller, request: &ChildrenRequest) -> Vec<ResourceNode> {
    let statuses = apps::for_agent(gateway, caller.agent.workspace.as_deref());
    let Some((app, path)) = request.path.split_first() else { return statuses.iter().map(app_node).collect() };
    let Some(status) = statuses.iter().find(|status| status.app == *app) else { return Vec::new() };
    let (catalog, provider) = (gateway.catalog.known(app), provider::of(gateway, app));
    let is_flat = request.flat == Some(true);
    let mut nodes = match (path.first().map(String::as_str), &catalog, &provider) {
        (Some("tools"), Some(catalog), _) => tools(
            catalog,
            &gateway.catalog.policy(),
            provider.as_ref().filter(|_| !is_flat).map(|(provider, _)| *provider),
            path.get(1),
        ),
        (Some("resources"), Some(catalog), _) => resources(catalog),
        (Some("prompts"), Some(catalog), _) => catalog.prompts.iter().map(|prompt| prompt_node(app, prompt)).collect(),
        (.., Some((provider, connection))) => (provider.children(connection, path).await)
            .unwrap_or_else(|cause| vec![ResourceNode::problem("Could not be loaded", cause)]),
        _ => Vec::new(),
    };
    if path.is_empty() {
        nodes.splice(..0, obstacle(status, catalog.is_some()));
        nodes.extend(catalog.as_deref().into_iter().flat_map(folders));
    }
    if is_flat { nodes } else { paged(nodes, request.page) }
}

pub async fn sync(gateway: &'static Gateway, caller: &Caller, only: Option<&str>) {
    let mut upstreams = Vec::new();
    for AppStatus { app, .. } in apps::for_agent(gateway, caller.agent.workspace.as_deref()) {
        if only.is_none_or(|only| only == app) {
            provider::of(gateway, &app).inspect(|(provider, connection)| provider.forget(connection));
            upstreams.extend(gateway.apps.upstreams(&app));
        }
    }
    _ = timeout(SYNC_TIME, join_all(upstreams.iter().map(|upstream| upstream.next_round()))).await;
}

fn app_node(status: &AppStatus) -> ResourceNode {
    let node = ResourceNode::branch(&status.app, &status.title, ResourceIcon::App);
    let description = (!status.connected).then(|| status.state.to_string());
    ResourceNode { description, problem: status.error.clone(), ..node }
}

fn obstacle(status: &AppStatus, is_known: bool) -> Option<ResourceNode> {
    let open = ResourceAction::OpenAppAction(OpenAppAction { label: "Open".into(), app: status.app.clone() });
    let invitation = ResourceNode::leaf("open", "Open it to list its tools", ResourceIcon::App).with_action(open);
    let problem = status.error.as_ref().map(|cause| ResourceNode::problem("Not connected", cause));
    problem.or((!is_known && !status.open).then_some(invitation))
}

fn folders(catalog: &AppCatalog) -> impl Iterator<Item = ResourceNode> {
    let counts = [
        ("tools", "Tools", catalog.tools.len()),
        ("resources", "Resources", catalog.resources.len() + catalog.templates.len()),
        ("prompts", "Prompts", catalog.prompts.len()),
    ];
    counts
        .into_iter()
        .filter(|(.., count)| *count > 0)
        .map(|(key, label, count)| ResourceNode::folder(key, label, count))
}

fn tools(
    catalog: &AppCatalog,
    policy: &Policy,
    provider: Option<&dyn Resources>,
    group: Option<&String>,
) -> Vec<ResourceNode> {
    let mut groups: IndexMap<Option<&str>, Vec<&Tool>> = IndexMap::new();
    for tool in &catalog.tools {
        groups.entry(provider.and_then(|provider| provider.tool_group(tool))).or_default().push(tool);
    }
    let own = groups.shift_remove(&group.map(String::as_str)).unwrap_or_default();
    let subfolders = groups.iter().filter(|_| group.is_none());
    let subfolders =
        subfolders.filter_map(|(name, tools)| name.map(|name| ResourceNode::folder(name, name, tools.len())));
    subfolders.chain(own.into_iter().map(|tool| tool_node(&catalog.app, tool, policy))).collect()
}

fn tool_node(app: &str, tool: &Tool, policy: &Policy) -> ResourceNode {
    let name = &tool.own_name;
    let switch = |label: &str, to| {
        ResourceAction::SwitchAction(SwitchAction { label: label.into(), app: app.into(), tool: name.clone(), to })
    };
    let (run, off) = (run("Run…", app, RunKind::Tool, name, false), switch("Switch Off", SwitchPosition::Off));
    let (icon, remark, actions) = match policy.of_tool(app, tool) {
        ToolPolicy::Allow => (ResourceIcon::Tool, "", vec![run, off, switch("Ask First", SwitchPosition::Ask)]),
        ToolPolicy::Ask => (ResourceIcon::Tool, "Asks first. ", vec![run, off]),
        ToolPolicy::Deny => {
            let actions = vec![switch("Switch On", SwitchPosition::On), switch("Ask First", SwitchPosition::Ask)];
            (ResourceIcon::Off, "Off. ", actions)
        }
    };
    ResourceNode { actions, ..ResourceNode::leaf(name, name, icon).described(format!("{remark}{}", tool.description)) }
}

fn resources(catalog: &AppCatalog) -> Vec<ResourceNode> {
    let node = |Resource { uri, entry }: &Resource, label: &str, is_whole| {
        let node = ResourceNode::leaf(format!("{label} {uri}"), field(entry, "name"), ResourceIcon::Resource);
        let read = run(label, &catalog.app, RunKind::Resource, uri, is_whole);
        node.described(format!("{uri}\n{}", field(entry, "description"))).with_action(read)
    };
    let templates = catalog.templates.iter().map(|template| node(template, "Read…", false));
    catalog.resources.iter().map(|resource| node(resource, "Read", true)).chain(templates).collect()
}

fn prompt_node(app: &str, Prompt { own_name, entry, .. }: &Prompt) -> ResourceNode {
    let is_whole = !entry.mentions(r#""arguments""#);
    let get = run(if is_whole { "Get" } else { "Get…" }, app, RunKind::Prompt, own_name, is_whole);
    ResourceNode::leaf(own_name, own_name, ResourceIcon::Prompt).described(field(entry, "description")).with_action(get)
}

fn run(label: &str, app: &str, kind: RunKind, name: &str, is_immediate: bool) -> ResourceAction {
    ResourceAction::RunAction(RunAction {
        label: label.into(),
        target: RunTarget { app: app.into(), kind, name: name.into() },
        arguments: None,
        immediate: is_immediate.then_some(true),
    })
}

fn field(entry: &RawObject, key: &str) -> String {
    entry.parse::<Members>().ok().and_then(|members| members.get(key)?.text()).unwrap_or_default()
}
