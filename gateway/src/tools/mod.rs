//! The built-in tools, and the choice between them and an app's tool.

mod files;
mod find;
mod input;
mod open;
mod web;

use rmcp::model::{Tool, ToolAnnotations};
use serde_json::Value;

use crate::apps::{self, Ask, Failure};
use crate::catalog::{self, names};
use crate::contract::{
    self, CraftAppFilesInput, CraftAppsInput, CraftAppsResult, CraftCallInput, CraftFindInput, CraftGetFileInput,
    CraftOpenInput, CraftSendFileInput, Definition, RawObject, WebOpenInput,
};
use crate::mcp::{Answer, Caller, message};
use crate::server::Gateway;
use crate::text::clip;

/// The built-in tools as they are listed.
pub fn entries() -> Vec<RawObject> {
    let local = || ToolAnnotations::new().open_world(false);
    vec![
        entry::<CraftAppsInput>("craft_apps", "List apps", local().read_only(true)),
        entry::<CraftOpenInput>("craft_open", "Open an app", local().destructive(false).idempotent(true)),
        entry::<CraftCallInput>("craft_call", "Call an app's tool", ToolAnnotations::new()),
        entry::<CraftFindInput>("craft_find", "Find tools", local().read_only(true)),
        entry::<CraftSendFileInput>("craft_send_file", "Send a file to an app", local()),
        entry::<CraftAppFilesInput>("craft_app_files", "List an app's files", local().read_only(true)),
        entry::<CraftGetFileInput>("craft_get_file", "Get a file from an app", local()),
        entry::<WebOpenInput>(web::OPEN, "View a web page", local().destructive(false)),
    ]
}

pub fn entry<Input: Definition>(name: &'static str, title: &str, annotations: ToolAnnotations) -> RawObject {
    let Ok(Value::Object(mut schema)) = catalog::input_schema(&Input::schema()) else {
        unreachable!("inputs are objects")
    };
    let description = schema.shift_remove("description").and_then(|text| serde_json::from_value::<String>(text).ok());
    RawObject::of(
        &Tool::new(name, description.unwrap_or_default(), schema).with_title(title).with_annotations(annotations),
    )
}

pub async fn call(gateway: &'static Gateway, caller: &Caller, name: &str, arguments: Option<RawObject>) -> Answer {
    caller.is_approved.set(gateway.approvals.take(caller.agent.workspace.as_deref(), name, arguments.as_ref()));
    let Some(app) = names::app_of(name).filter(|app| *app != "craft" && name != web::OPEN) else {
        return Box::pin(call_built_in(gateway, caller, name, arguments)).await;
    };
    match apps::call(gateway, caller, app, &Ask::Tool { listed: name, arguments: arguments.as_ref() }).await {
        Ok(answer) => answer,
        Err(Failure::NoSuch(cause)) if !cause.contains(name) => unknown_tool(name, &cause),
        Err(failure @ Failure::NoSuch(_)) => message::refuse(failure.as_error()),
        Err(failure) => Ok(message::error_result(failure)),
    }
}

async fn call_built_in(gateway: &'static Gateway, caller: &Caller, name: &str, arguments: Option<RawObject>) -> Answer {
    if name != "craft_call" {
        apps::check_config(gateway);
    }
    let outcome = match name {
        "craft_apps" => {
            gateway.apps.settled().await;
            let statuses = CraftAppsResult(apps::for_agent(gateway, caller.agent.workspace.as_deref()));
            Ok(Ok(message::text_result(contract::to_json(&statuses))))
        }
        "craft_open" => open::run(gateway, caller, arguments).await.map(Ok),
        "craft_find" => find::run(gateway, caller, arguments).await.map(Ok),
        "craft_send_file" | "craft_app_files" | "craft_get_file" => files::run(gateway, caller, name, arguments).await,
        web::OPEN => web::open(gateway, caller, arguments).await,
        "craft_call" => call_through(gateway, caller, arguments).await,
        _ => return unknown_tool(name, "an app's tools are named <app>_<tool>, and craft_find searches them."),
    };
    outcome.unwrap_or_else(|failure| Ok(message::error_result(failure)))
}

async fn call_through(
    gateway: &'static Gateway,
    caller: &Caller,
    arguments: Option<RawObject>,
) -> Result<Answer, Failure> {
    let (CraftCallInput { app, tool, arguments }, strays) = input::read_call(arguments)?;
    let app = input::app_id(gateway, caller, app);
    apps::call(gateway, caller, &app, &Ask::ToolCalled { name: &tool, arguments: arguments.as_ref(), strays: &strays })
        .await
}

fn unknown_tool(name: &str, advice: &str) -> Answer {
    message::refuse(Failure::NoSuch(format!("unknown tool {}: {advice}", clip(name, 80))).as_error())
}
