//! What a request must pass before it is sent: its schema, the policy, and a look at the files that it may replace.

use super::directory::WEB;
use super::{Ask, Failure, Wait, diagram};
use crate::catalog::{AppCatalog, check_arguments};
use crate::connections::Connection;
use crate::contract::{RawObject, ToolPolicy};
use crate::files::Exports;
use crate::oversight::{Permit, Policy};
use crate::server::Gateway;
use crate::text::clip;
use crate::upstream::{Request, Upstream};

/// Where a request is about to go.
pub struct Destination<'a> {
    pub upstream: &'a Upstream,
    pub catalog: &'a AppCatalog,
    pub connection: Option<&'a Connection>,
}

/// How far one request has come.
pub struct Clearance<'a> {
    permit: Permit,
    /// The arguments, until the exports that they name have been marked.
    unmarked: Option<&'a RawObject>,
}

impl<'a> Clearance<'a> {
    pub fn new(wait: &Wait, ask: &Ask<'a>) -> Self {
        Self { permit: Permit::new(wait.caller()), unmarked: ask.tool_arguments() }
    }

    /// Returns `false` if time has passed, so that the request must be routed afresh and checked again.
    pub async fn check(
        &mut self,
        gateway: &'static Gateway,
        wait: &mut Wait<'_>,
        to: &Destination<'_>,
        request: &Request<'_>,
    ) -> Result<bool, Failure> {
        let app = &to.catalog.app;
        if app == WEB || (app == diagram::ID && diagram::is_offered(gateway)) {
            Box::pin(check_input(to.catalog, request)).await?;
        }
        let mut governed = governed(&gateway.catalog.policy(), to.catalog, request);
        if to.connection.is_some_and(|connection| connection.confirms(request)) {
            governed.get_or_insert((ToolPolicy::Ask, format!("{app}_{}", request.name.unwrap_or_default())));
            self.permit.insist();
        }
        if let Some((policy, name)) = governed {
            let arguments = request.params.get("arguments").or(request.params.get("uri"));
            if !self.permit.check(gateway, wait, policy, &name, arguments).await? {
                return Ok(false);
            }
        }
        let Some(arguments) = self.unmarked.take() else { return Ok(true) };
        let names = to.upstream.exports.names_at_stake(arguments, wait.panel().is_some());
        if !names.is_empty() {
            Box::pin(Exports::mark_outdated(to.upstream, &names)).await;
        }
        Ok(names.is_empty())
    }
}

/// For the tools of built-in apps that trust their schema. WebMCP leaves this check to nobody.
async fn check_input(catalog: &AppCatalog, request: &Request<'_>) -> Result<(), Failure> {
    let Some(name) = request.tool() else { return Ok(()) };
    let input = request.params.get("arguments").and_then(|arguments| arguments.parse().ok());
    let checked = check_arguments(vec![catalog.schema_as_written(name).unwrap_or_default()], input.unwrap_or_default());
    let refused = |cause| Failure::NotRun(format!("{}_{} was refused, as {cause}.", catalog.app, clip(name, 80)));
    checked.await.map_err(refused)
}

/// The policy for a request and the name that it goes by there, unless it is simply allowed. It is judged by the tool
/// that will really run, however the agent spelled it. Reading a resource or a prompt counts as a tool too.
fn governed(policy: &Policy, catalog: &AppCatalog, request: &Request) -> Option<(ToolPolicy, String)> {
    if let Some(tool) = request.tool().and_then(|name| catalog.tool_called(name)) {
        let policy = policy.of_tool(&catalog.app, tool);
        return (policy != ToolPolicy::Allow).then(|| (policy, tool.listed_name.clone()));
    }
    let name = format!("{}_{}", catalog.app, request.method.replace('/', "_"));
    Some((policy.of(&[&name]), name)).filter(|_| request.method != "completion/complete")
}
