//! Fuuz tenants as connections. It follows what is publicly known of the platform, and has not met a live tenant.

mod application;
mod choices;
mod context;
mod diagram;
mod key;
mod models;
mod relations;
mod reply;
mod rows;
mod runtime;
mod tenant;
mod tools;
mod tree;
mod tron;

use futures_util::FutureExt;
use futures_util::future::LocalBoxFuture;

use self::tenant::Tenant;
use super::health::Health;
use super::provider::{Provider, Recognised};
use super::{Connection, Entry};
use crate::catalog::Tool;
use crate::contract::{self, FuuzOptions, JsonObject, RawObject, RawValue, ResourceNode};
use crate::mcp::{Answer, Caller};
use crate::net;
use crate::resources::provider::{Resources, Section};
use crate::upstream::Fault;

pub struct Fuuz;

impl Provider for Fuuz {
    fn id(&self) -> &'static str {
        "fuuz"
    }

    fn recognise(&self, key: &str) -> Option<Recognised> {
        key::recognise(key)
    }

    fn title(&self, server_name: &str) -> Option<String> {
        Some(server_name.strip_prefix("Fuuz MCP Server:")?.trim().to_owned()).filter(|title| !title.is_empty())
    }

    fn check_options(&self, options: &JsonObject) -> Result<(), String> {
        let options = options_of(options).map_err(|cause| format!("its options are wrong: {cause}"))?;
        if !key::is_slug(&options.slug) {
            return Err("the option `slug` must be the start of a host name, such as build.acme".into());
        }
        let url = net::parse_web_url(&key::app_url(&options));
        url.map(drop).map_err(|cause| format!("the option `app` cannot be used: {cause}"))
    }

    fn probe<'a>(&self, connection: &'a Connection, endpoint: &'a str) -> LocalBoxFuture<'a, Health> {
        runtime::probe(connection, endpoint).map(Health::of).boxed_local()
    }

    fn tools(&self, entry: &Entry, listed: Vec<RawValue>) -> Vec<RawValue> {
        tools::list(entry, listed)
    }

    fn withholds(&self, entry: &Entry, tool: &str) -> Option<String> {
        let how = format!("`craft-gateway connection set {} --option deploy=true`", entry.name);
        let cause = format!("deploying is off for this tenant. Only the user may turn it on, with {how}.");
        (tools::deploys(tool) && !can_deploy(entry)).then_some(cause)
    }

    fn call<'a>(
        &self,
        connection: &'a Connection,
        caller: &'a Caller,
        tool: &'a str,
        arguments: &'a RawObject,
    ) -> Option<LocalBoxFuture<'a, Result<Answer, Fault>>> {
        tools::OWN.contains(&tool).then(|| tools::call(connection, caller, tool, arguments).boxed_local())
    }

    fn confirms(&self, _entry: &Entry, tool: &str) -> bool {
        tools::deploys(tool)
    }

    fn draws_diagrams(&self) -> bool {
        true
    }
}

impl Resources for Fuuz {
    fn children<'a>(
        &self,
        connection: &'a Connection,
        path: &'a [String],
    ) -> LocalBoxFuture<'a, Result<Vec<ResourceNode>, String>> {
        Box::pin(async move {
            let path: Vec<&str> = path.iter().map(String::as_str).collect();
            tree::children(&Tenant::cached(connection), &path).await.map_err(|problem| problem.to_string())
        })
    }

    fn forget(&self, connection: &Connection) {
        Tenant::cached(connection).forget();
    }

    fn tool_group(&self, tool: &Tool) -> Option<&'static str> {
        let group = if tool.own_name.starts_with("system_") { "System" } else { "Custom" };
        (!tools::OWN.contains(&tool.own_name.as_str())).then_some(group)
    }

    fn context<'a>(&self, connection: &'a Connection) -> LocalBoxFuture<'a, Vec<Section>> {
        Box::pin(async { context::sections(&Tenant::live(connection)).await })
    }

    fn skills(&self) -> &'static [(&'static str, &'static str)] {
        &[("fuuz-silent-failures", include_str!("SKILL.md"))]
    }
}

fn options_of(options: &JsonObject) -> Result<FuuzOptions, String> {
    contract::read(&options.clone().into())
}

fn can_deploy(entry: &Entry) -> bool {
    entry.options.get("deploy").is_some_and(|deploy| deploy == true)
}
