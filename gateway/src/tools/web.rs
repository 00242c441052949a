//! `web_open`. The viewer's other tools are its shell's.

use rmcp::model::{CallToolResult, ContentBlock};

use super::input;
use crate::apps::directory::WEB;
use crate::apps::{self, Ask, Failure, Purpose, Wait};
use crate::catalog::{ListKind, Listing};
use crate::contract::{RawObject, WebNavigateInput, WebOpenInput};
use crate::mcp::{Answer, Caller, message};
use crate::server::Gateway;
use crate::text::clip;
use crate::viewer::Target;

pub const OPEN: &str = "web_open";

pub async fn open(gateway: &'static Gateway, caller: &Caller, arguments: Option<RawObject>) -> Result<Answer, Failure> {
    let WebOpenInput { url } = input::read(OPEN, arguments, &[("url", &["path", "file", "route"])])?;
    let _running = gateway.life.begin_call().map_err(Failure::NotRun)?;
    let is_new = !gateway.catalog.is_offered(WEB) || caller.agent.listing == Listing::Builtin;
    let mut wait = Wait::new(gateway, caller, WEB, Purpose::Open);
    let (_, catalog) = wait.until_ready().await?;
    let panel = wait.panel().ok_or(Failure::NotRun("an attached server has taken the id web.".into()))?;
    let read = |url: String| Target::read(gateway, &panel, &url, caller.agent.workspace.as_deref());
    let target = url.filter(|url| !url.trim().is_empty()).map(read).transpose().map_err(Failure::NotRun)?;
    let arguments = RawObject::of(&WebNavigateInput { url: target.as_ref().map(Target::url), route: None, go: None });
    let ask = Ask::Tool { listed: "web_navigate", arguments: Some(&arguments) };
    let answer = apps::call(gateway, caller, WEB, &ask).await?;
    let edition = gateway.catalog.edition(ListKind::Tools, caller.agent.listing);
    gateway.clients.wait_until_listed(caller, edition).await;

    let place = wait
        .foreign_window()
        .map(|window| format!("Shown in {} (no window matches your workspace).", clip(window, 300)));
    let tools = is_new.then(|| {
        let names: Vec<&str> = catalog.tools.iter().take(20).map(|tool| tool.own_name.as_str()).collect();
        format!("Call as web_<tool>, or through craft_call: {}.", names.join(", "))
    });
    Ok(answer.map(|result| match result.parse::<CallToolResult>() {
        Ok(mut result) => {
            result.content.extend(place.into_iter().chain(tools).map(ContentBlock::text));
            message::own_result(result)
        }
        Err(_) => result,
    }))
}
