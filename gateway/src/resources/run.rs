//! The person's own calls. They take the one call path, so the policy and the timeline apply to them too.

use anyhow::{Context, Result, anyhow, ensure};

use super::{form, reply};
use crate::apps::{self, Ask, Failure, Purpose, Wait};
use crate::catalog::{AppCatalog, check_arguments};
use crate::contract::{Members, RawObject, RunKind, RunReply, RunRequest, ShowRequest};
use crate::mcp::Caller;
use crate::server::Gateway;
use crate::settings;

pub async fn run(gateway: &'static Gateway, caller: &Caller, request: RunRequest) -> Result<RunReply> {
    let RunRequest { target, text, .. } = request;
    let mut arguments = settings::parse_with_comments(&text)
        .map_err(|cause| anyhow!("Not run: the arguments are not JSON: {cause}."))?;
    ensure!(arguments.is_object(), "Not run: the arguments must be a JSON object.");
    let statuses = apps::for_agent(gateway, caller.agent.workspace.as_deref());
    if statuses.iter().any(|status| status.app == target.app && !status.open) {
        open(gateway, caller, &target.app).await?;
    }
    let catalog = gateway.catalog.known(&target.app);
    let catalog: Option<&AppCatalog> = catalog.as_deref();
    if target.kind == RunKind::Resource && arguments.get("uri").is_none() {
        arguments["uri"] = target.name.clone().into();
    }
    let tool = catalog
        .filter(|_| target.kind == RunKind::Tool)
        .and_then(|catalog| catalog.schema_as_written(&catalog.tool_called(&target.name)?.own_name));
    let schemas = tool.into_iter().chain([form::describe(catalog, &target).1]).collect();
    check_arguments(schemas, arguments.clone()).await.map_err(|cause| anyhow!("Not run, as {cause}."))?;

    let (raw, strays) = (RawObject::of(&arguments), Members::new());
    let ask = match target.kind {
        RunKind::Tool => Ask::ToolCalled { name: &target.name, arguments: Some(&raw), strays: &strays },
        RunKind::Resource => Ask::Resource { uri: arguments["uri"].as_str().unwrap_or_default() },
        RunKind::Prompt => {
            let mut prompts = catalog.iter().flat_map(|catalog| &catalog.prompts);
            let prompt = prompts.find(|prompt| prompt.own_name == target.name);
            let prompt = prompt.context("Not run: the app no longer has that prompt.")?;
            Ask::Prompt { listed: &prompt.listed_name, arguments: Some(&raw) }
        }
    };
    call(gateway, caller, &target.app, &ask).await
}

pub async fn show(gateway: &'static Gateway, caller: &Caller, request: ShowRequest) -> Result<RunReply> {
    open(gateway, caller, &request.app).await?;
    let (arguments, strays) = (RawObject::of(&request.arguments), Members::new());
    let ask = Ask::ToolCalled { name: &request.tool, arguments: Some(&arguments), strays: &strays };
    call(gateway, caller, &request.app, &ask).await
}

async fn open(gateway: &'static Gateway, caller: &Caller, app: &str) -> Result<()> {
    Wait::new(gateway, caller, app, Purpose::Open).until_ready().await.map(drop).map_err(explain)
}

async fn call(gateway: &'static Gateway, caller: &Caller, app: &str, ask: &Ask<'_>) -> Result<RunReply> {
    let answer = apps::call(gateway, caller, app, ask).await.map_err(explain)?;
    Ok(tokio::task::spawn_blocking(move || reply::of(answer)).await?)
}

fn explain(failure: Failure) -> anyhow::Error {
    anyhow!("{failure}")
}
