//! The tools that a tenant's app has besides its server's, and the guard on deploying.

use rmcp::model::ToolAnnotations;
use serde::Serialize;

use super::reply::Problem;
use super::tenant::Tenant;
use super::{can_deploy, diagram, models, runtime};
use crate::apps::{self, Failure};
use crate::connections::{Connection, Entry};
use crate::contract::{
    self, Definition, FuuzDeployInput, FuuzDiagramInput, FuuzFindInput, FuuzFlowInput, FuuzQueryInput,
    FuuzWebhookInput, Members, RawObject, RawValue,
};
use crate::mcp::{Answer, Caller, message};
use crate::tools::entry as listing;
use crate::upstream::Fault;

pub const EXECUTE_FLOW: &str = "execute_flow";
pub const SEND_WEBHOOK: &str = "send_webhook";
pub const QUERY_MODEL: &str = "query_model";
pub const FIND_MODEL: &str = "find_model";
pub const SHOW_DIAGRAM: &str = "show_diagram";
pub const OWN: [&str; 5] = [EXECUTE_FLOW, SEND_WEBHOOK, QUERY_MODEL, FIND_MODEL, SHOW_DIAGRAM];
/// The tenant's own. There is no second tool for it, so there is one name to guard.
pub const DEPLOY: &str = "system_deploy_app_component_version";

/// Also true of any deploying tool that a later platform adds.
pub fn deploys(tool: &str) -> bool {
    tool.starts_with("system_deploy")
}

pub fn list(entry: &Entry, listed: Vec<RawValue>) -> Vec<RawValue> {
    let reads = || ToolAnnotations::new().read_only(true);
    let own = [
        listing::<FuuzFlowInput>(EXECUTE_FLOW, "Execute Flow", ToolAnnotations::new()),
        listing::<FuuzWebhookInput>(SEND_WEBHOOK, "Send Webhook", ToolAnnotations::new()),
        listing::<FuuzQueryInput>(QUERY_MODEL, "Query Data Model", reads()),
        listing::<FuuzFindInput>(FIND_MODEL, "Find Data Model", reads()),
        listing::<FuuzDiagramInput>(SHOW_DIAGRAM, "Show Diagram", reads()),
    ];
    let mut tools: Vec<_> = own.map(RawObject::into_value).into();
    let mut lacks_deploy = can_deploy(entry);
    for tool in listed {
        let name = tool.parse::<Members>().ok().and_then(|members| members.get("name")?.text()).unwrap_or_default();
        lacks_deploy &= name != DEPLOY;
        if !OWN.contains(&name.as_str()) && (can_deploy(entry) || !deploys(&name)) {
            tools.push(tool);
        }
    }
    // Some tenants list nothing, and run their tools all the same.
    tools.extend(
        lacks_deploy.then(|| listing::<FuuzDeployInput>(DEPLOY, "Deploy", ToolAnnotations::new()).into_value()),
    );
    tools
}

pub async fn call(
    connection: &Connection,
    caller: &Caller,
    tool: &str,
    arguments: &RawObject,
) -> Result<Answer, Fault> {
    match run(connection, caller, tool, arguments).await {
        Ok(answer) => Ok(answer),
        Err(Stop::Failure(failure)) => Ok(Ok(message::error_result(failure))),
        Err(Stop::Fault(fault)) => Err(fault),
    }
}

async fn run(connection: &Connection, caller: &Caller, tool: &str, arguments: &RawObject) -> Result<Answer, Stop> {
    let tenant = Tenant::live(connection);
    Ok(match tool {
        EXECUTE_FLOW => Ok(runtime::execute_flow(connection, read(arguments)?).await?),
        SEND_WEBHOOK => Ok(runtime::send_webhook(connection, read(arguments)?).await?),
        QUERY_MODEL => as_json(models::query(&tenant, read(arguments)?).await?),
        FIND_MODEL => as_json(models::find(&tenant, &read::<FuuzFindInput>(arguments)?.query).await?),
        _ => {
            let diagram = diagram::build(&tenant, read(arguments)?).await?;
            apps::diagram::show(connection.gateway, caller, &diagram).await.map_err(Stop::Failure)?
        }
    })
}

fn read<Input: Definition>(arguments: &RawObject) -> Result<Input, Stop> {
    let explain = |error| message::explain::<Input>(arguments.bytes(), &error);
    arguments.parse().map_err(|error| Stop::not_run(format!("the arguments are wrong: {}.", explain(error))))
}

fn as_json(result: impl Serialize) -> Answer {
    Ok(message::text_result(contract::to_json(&result)))
}

/// Why a tool has no answer. The call path words a fault, and may try again.
pub enum Stop {
    Failure(Failure),
    Fault(Fault),
}

impl Stop {
    pub fn not_run(cause: impl ToString) -> Self {
        Self::Failure(Failure::NotRun(cause.to_string()))
    }
}

/// Reading changes nothing, however far it got.
impl From<Problem> for Stop {
    fn from(problem: Problem) -> Self {
        Self::not_run(problem)
    }
}

impl From<Fault> for Stop {
    fn from(fault: Fault) -> Self {
        Self::Fault(fault)
    }
}
