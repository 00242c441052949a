//! `craft_find`.

use super::input;
use crate::apps::{self, Failure};
use crate::contract::{self, CraftFindInput, CraftFindResult, FoundTool, RawObject};
use crate::mcp::{Caller, message};
use crate::server::Gateway;
use crate::text::clip;

/// Matches after the first are left out once the result is this large.
const RESULT_BYTES: usize = 12 * 1024;

pub async fn run(
    gateway: &'static Gateway,
    caller: &Caller,
    arguments: Option<RawObject>,
) -> Result<RawObject, Failure> {
    let fields = [("query", &["q", "search", "text", "keywords", "task", "tool", "name"][..]), input::APP];
    let CraftFindInput { query, app } = input::read("craft_find", arguments, &fields)?;
    gateway.apps.settled().await;
    let app = app.filter(|app| !app.trim().is_empty()).map(|app| input::app_id(gateway, caller, app));
    let statuses = apps::for_agent(gateway, caller.agent.workspace.as_deref());
    if let Some(app) = app.as_deref().filter(|app| gateway.catalog.known(app).is_none()) {
        let title = apps::find_title(gateway, caller.agent.workspace.as_deref(), app)?;
        return Err(Failure::NotRun(format!(
            "{title} has never been connected, so its tools are unknown. Call craft_open first."
        )));
    }

    let mut tools = Vec::new();
    let mut bytes = 0;
    for (catalog, index) in gateway.catalog.find(&query, app.as_deref()).await {
        let tool = &catalog.tools[index];
        let found = FoundTool {
            app: catalog.app.clone(),
            tool: tool.own_name.clone(),
            open: statuses.iter().any(|status| status.app == catalog.app && status.open),
            description: clip(&tool.description, 2000),
            input_schema: tool.input_schema(),
        };
        bytes += contract::to_json(&found).len();
        if bytes > RESULT_BYTES && !tools.is_empty() {
            break;
        }
        tools.push(found);
    }
    let unseen: Vec<&str> =
        statuses.iter().map(|status| status.app.as_str()).filter(|app| gateway.catalog.known(app).is_none()).collect();
    let notes = [
        tools.is_empty().then(|| "Nothing matches; try other words.".to_owned()),
        tools.iter().any(|tool| !tool.open).then(|| "Call craft_open before you use a closed app's tool.".to_owned()),
        (app.is_none() && !unseen.is_empty())
            .then(|| format!("Not searched until first opened: {}.", unseen.join(", "))),
    ];
    let note = notes.into_iter().flatten().reduce(|notes, note| format!("{notes} {note}"));
    Ok(message::text_result(contract::to_json(&CraftFindResult { tools, note })))
}
