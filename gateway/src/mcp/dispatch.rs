//! What each method means.

use rmcp::model::{DiscoverResult, ErrorData, InitializeResult, ServerCapabilities};
use serde_json::json;

use super::{Answer, Caller, Revision, message};
use crate::apps::{self, Ask};
use crate::catalog::{ListKind, names};
use crate::contract::{RawObject, RequestParams};
use crate::server::Gateway;
use crate::text::clip;
use crate::tools;

const INSTRUCTIONS: &str = "Drives web apps that the user watches in panels. craft_apps lists them; craft_open opens \
    one and returns its tools, named <app>_<tool>. If a tool is not in your list, get its schema with craft_find \
    and run it with craft_call.";

const METHODS: [&str; 8] = [
    "tools/call",
    "tools/list",
    "prompts/get",
    "prompts/list",
    "resources/read",
    "resources/list",
    "resources/templates/list",
    "completion/complete",
];

pub fn known_method(method: &str, revision: Revision) -> Option<&'static str> {
    let of_the_era = if revision.is_stateless() { "server/discover" } else { "ping" };
    METHODS.into_iter().chain([of_the_era]).find(|known| *known == method)
}

/// The result of `initialize` or `server/discover`.
pub fn greeting(revision: Revision) -> RawObject {
    let changing = json!({"listChanged": true});
    let offered = json!({"tools": changing, "prompts": changing, "resources": changing, "completions": {}});
    let capabilities: ServerCapabilities = serde_json::from_value(offered).expect("these are MCP's own capabilities");
    let identity = message::identity("craft").with_title("Craft Gateway");
    if revision.is_stateless() {
        let mut result = DiscoverResult::new(Revision::SERVED.map(Revision::model).into(), capabilities);
        result.instructions = Some(INSTRUCTIONS.into());
        return RawObject::of(&result.with_server_info(identity));
    }
    let result = InitializeResult::new(capabilities).with_server_info(identity).with_instructions(INSTRUCTIONS);
    RawObject::of(&result.with_protocol_version(revision.model()))
}

pub async fn answer(gateway: &'static Gateway, caller: &Caller, method: &'static str, params: RequestParams) -> Answer {
    match method {
        "tools/call" => tools::call(gateway, caller, required(&params.name, "name")?, params.arguments.clone()).await,
        "ping" => Ok(RawObject::trusted("{}")),
        "server/discover" => Ok(greeting(caller.revision)),
        _ if method.ends_with("/list") => list(gateway, caller, method, &params).await,
        _ => Box::pin(ask_owner(gateway, caller, method, params)).await,
    }
}

async fn list(gateway: &'static Gateway, caller: &Caller, method: &'static str, params: &RequestParams) -> Answer {
    if params.cursor.as_ref().is_some_and(|cursor| !cursor.is_empty()) {
        return invalid("Unknown cursor. Every list comes in one page.".into());
    }
    gateway.apps.settled().await;
    let listing = caller.agent.listing;
    if method == "tools/list" {
        gateway.clients.note_listed(&caller.agent, gateway.catalog.edition(ListKind::Tools, listing));
    }
    Ok(gateway.catalog.list(method, listing))
}

/// Prompts, resources and completions go to the app that they belong to.
async fn ask_owner(gateway: &'static Gateway, caller: &Caller, method: &str, params: RequestParams) -> Answer {
    let (name, uri) = match (method, &params.ref_) {
        ("prompts/get", _) => (Some(required(&params.name, "name")?), None),
        ("resources/read", _) => (None, Some(required(&params.uri, "uri")?)),
        (_, Some(target)) if target.type_ == "ref/prompt" => (Some(required(&target.name, "ref.name")?), None),
        (_, Some(target)) => (None, Some(required(&target.uri, "ref.uri")?)),
        (_, None) => return invalid("The request needs `ref`.".into()),
    };
    let owner = match uri {
        Some(uri) => gateway.catalog.owner_of_resource(uri),
        None => name.and_then(|name| Some((names::app_of(name)?.to_owned(), name.to_owned()))),
    };
    let Some((app, subject)) = owner else {
        return match uri {
            Some(uri) => {
                let cause = format!("No open app has the resource {}.", clip(uri, 200));
                message::refuse(ErrorData::resource_not_found(cause, Some(json!({"uri": uri}))))
            }
            None => invalid(format!("Unknown prompt {}.", clip(name.unwrap_or_default(), 80))),
        };
    };
    let ask = match method {
        "prompts/get" => Ask::Prompt { listed: &subject, arguments: params.arguments.as_ref() },
        "resources/read" => Ask::Resource { uri: &subject },
        _ => Ask::Completion { subject: &subject, params: &params },
    };
    apps::call(gateway, caller, &app, &ask).await.unwrap_or_else(|failure| message::refuse(failure.as_error()))
}

fn required<'a>(value: &'a Option<String>, name: &str) -> Result<&'a str, RawObject> {
    value
        .as_deref()
        .ok_or_else(|| RawObject::of(&ErrorData::invalid_params(format!("The request needs `{name}`."), None)))
}

fn invalid(cause: String) -> Answer {
    message::refuse(ErrorData::invalid_params(cause, None))
}
