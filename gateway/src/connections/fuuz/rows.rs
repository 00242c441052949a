//! What a tenant's rows can do. All but Open in Fuuz call a tool, so the policy and the timeline apply.

use serde_json::{Value, json};

use super::tools::{DEPLOY, EXECUTE_FLOW, QUERY_MODEL, SEND_WEBHOOK, SHOW_DIAGRAM};
use super::{key, options_of};
use crate::connections::Connection;
use crate::contract::{
    self, FuuzComponent, FuuzService, ResourceAction, ResourceIcon, ResourceNode, RunAction, RunKind, RunTarget,
    ShowAction, UrlAction,
};

pub struct Rows {
    app: String,
    url: String,
    can_deploy: bool,
}

impl Rows {
    pub fn new(connection: &Connection) -> Self {
        let entry = connection.entry();
        let url = options_of(&entry.options).map(|options| key::app_url(&options)).unwrap_or_default();
        Self { app: entry.name.clone(), url, can_deploy: super::can_deploy(&entry) }
    }

    pub fn model(&self, service: FuuzService, name: &str) -> ResourceNode {
        let diagram = self.diagram(json!({"model": name, "service": service}));
        ResourceNode::branch(name, name, ResourceIcon::Model).with_action(diagram).with_action(self.query(
            service,
            name,
            &[],
        ))
    }

    pub fn deployable(&self, mut node: ResourceNode, component: FuuzComponent) -> ResourceNode {
        node.actions.extend(self.can_deploy.then(|| self.deploy(component)));
        node
    }

    pub fn open(&self) -> ResourceAction {
        ResourceAction::UrlAction(UrlAction { label: "Open in Fuuz".into(), url: self.url.clone() })
    }

    pub fn diagram(&self, arguments: Value) -> ResourceAction {
        let (label, arguments) = ("Show Diagram".into(), contract::to_object(&arguments));
        ResourceAction::ShowAction(ShowAction { label, app: self.app.clone(), tool: SHOW_DIAGRAM.into(), arguments })
    }

    pub fn flow(&self, id: &str) -> ResourceAction {
        self.run("Execute Flow…", EXECUTE_FLOW, json!({"flowId": id, "payload": {}}))
    }

    pub fn webhook(&self) -> ResourceAction {
        self.run("Send Webhook…", SEND_WEBHOOK, json!({"topic": "", "body": {}}))
    }

    pub fn query(&self, service: FuuzService, model: &str, fields: &[String]) -> ResourceAction {
        self.run("Query…", QUERY_MODEL, json!({"model": model, "fields": fields, "where": {}, "service": service}))
    }

    pub fn deploy(&self, component: FuuzComponent) -> ResourceAction {
        self.run("Deploy a Version…", DEPLOY, json!({"componentType": component, "versionId": ""}))
    }

    fn run(&self, label: &str, tool: &str, arguments: Value) -> ResourceAction {
        ResourceAction::RunAction(RunAction {
            label: label.into(),
            target: RunTarget { app: self.app.clone(), kind: RunKind::Tool, name: tool.into() },
            arguments: Some(contract::to_object(&arguments)),
            immediate: None,
        })
    }
}
