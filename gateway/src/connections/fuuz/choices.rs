//! What each of the editor's commands offers to choose from. The tree does not show these lists.

use serde_json::json;

use super::application::Application;
use super::models::plain_fields;
use super::reply::Problem;
use super::rows::Rows;
use super::tenant::Tenant;
use crate::contract::{FuuzComponent, FuuzService, ResourceAction, ResourceIcon as Icon, ResourceNode as Node};

const COMPONENTS: [(&str, FuuzComponent); 4] = [
    ("Screen", FuuzComponent::Screen),
    ("Data flow", FuuzComponent::DataFlow),
    ("Data model", FuuzComponent::DataModel),
    ("Saved transform", FuuzComponent::SavedTransform),
];

pub async fn of(tenant: &Tenant<'_>, rows: &Rows, list: &str) -> Result<Vec<Node>, Problem> {
    Ok(match list {
        "open" => vec![choice("Open in Fuuz", "", rows.open())],
        "webhook" => vec![choice("Send Webhook", "", rows.webhook())],
        "application" => vec![choice("Application", "", rows.diagram(json!({})))],
        "deploy" => COMPONENTS.map(|(label, component)| choice(label, "", rows.deploy(component))).into(),
        "flow" => {
            // Without MCP there is no list, and a flow can still be run by its id.
            let modules = Application::load(tenant).await.unwrap_or_default().modules;
            let flows = modules.values().flat_map(|module| {
                let flows = module.flows.iter().filter(|flow| flow.can_run()).map(|flow| &flow.record);
                flows.map(|flow| choice(flow.label(), &format!("{} · {}", module.name, flow.id), rows.flow(&flow.id)))
            });
            flows.chain([choice("Another flow", "by its id", rows.flow(""))]).collect()
        }
        "module" => {
            let modules = Application::load_models(tenant).await?.require_models()?.modules;
            let modules = modules.iter().filter(|(_, module)| !module.models.is_empty());
            modules.map(|(id, module)| choice(&module.name, "", rows.diagram(json!({"module": id})))).collect()
        }
        "model" | "query" => {
            let mut nodes = Vec::new();
            for service in [FuuzService::Application, FuuzService::System] {
                let failed =
                    |problem: Problem| vec![Node::problem(format!("No {service} models"), problem.to_string())];
                nodes.extend(models(tenant, rows, service, list == "query").await.unwrap_or_else(failed));
            }
            nodes
        }
        _ => Vec::new(),
    })
}

async fn models(tenant: &Tenant<'_>, rows: &Rows, service: FuuzService, queries: bool) -> Result<Vec<Node>, Problem> {
    let models = tenant.models(service).await?;
    let detailed =
        if queries { tenant.models_with_fields(service, json!({})).await.unwrap_or_default() } else { vec![] };
    let nodes = models.into_iter().map(|model| {
        let action = if queries {
            let fields = detailed.iter().find(|other| other.name == model.name).map(plain_fields);
            rows.query(service, &model.name, &fields.unwrap_or_default())
        } else {
            rows.diagram(json!({"model": model.name, "service": service}))
        };
        let about = [(service == FuuzService::System).then(|| "system".into()), model.module, model.description];
        choice(&model.name, &about.into_iter().flatten().collect::<Vec<_>>().join(" · "), action)
    });
    Ok(nodes.collect())
}

fn choice(label: &str, about: &str, action: ResourceAction) -> Node {
    Node::leaf(label, label, Icon::Value).described(about).with_action(action)
}
