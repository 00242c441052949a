//! Flows and webhooks, which have endpoints of their own and need no MCP.

use std::time::Duration;

use super::tools::Stop;
use crate::connections::Connection;
use crate::connections::connection::Response;
use crate::contract::{FuuzFlowInput, FuuzWebhookInput, RawObject, RawValue};
use crate::mcp::message;
use crate::text::{clip, one_line};
use crate::upstream::Fault;

const CALL_TIME: Duration = Duration::from_secs(30);
const PROBE_TIME: Duration = Duration::from_secs(15);
/// No flow or topic has this name, so a probe starts nothing.
const PROBE: &str = "__fuuz_healthcheck__";

pub async fn execute_flow(connection: &Connection, input: FuuzFlowInput) -> Result<RawObject, Stop> {
    if input.flow_id.trim().is_empty() {
        return Err(Stop::not_run("`flowId` is empty."));
    }
    Ok(post_flow(connection, input, CALL_TIME).await.and_then(result_of)?)
}

pub async fn send_webhook(connection: &Connection, input: FuuzWebhookInput) -> Result<RawObject, Stop> {
    // A server or proxy that decodes the path must not arrive at another route, such as /mcp.
    if input.topic.split(['/', '\\']).any(|part| matches!(part.trim(), "" | "." | "..")) {
        return Err(Stop::not_run("neither `topic` nor a part of it may be empty, `.` or `..`."));
    }
    Ok(post_webhook(connection, input, CALL_TIME).await.and_then(result_of)?)
}

pub async fn probe(connection: &Connection, endpoint: &str) -> Result<Response, Fault> {
    match endpoint {
        "flow" => post_flow(connection, FuuzFlowInput { flow_id: PROBE.into(), payload: None }, PROBE_TIME).await,
        "webhook" => post_webhook(connection, FuuzWebhookInput { topic: PROBE.into(), body: None }, PROBE_TIME).await,
        _ => Err(Fault::Refused("Fuuz's endpoints are mcp, flow and webhook".into())),
    }
}

async fn post_flow(connection: &Connection, mut input: FuuzFlowInput, time: Duration) -> Result<Response, Fault> {
    input.payload.get_or_insert_with(empty);
    connection.post("flow", &[], RawObject::of(&input).bytes().clone(), time).await
}

async fn post_webhook(connection: &Connection, input: FuuzWebhookInput, time: Duration) -> Result<Response, Fault> {
    connection.post("webhook", &[&input.topic], input.body.unwrap_or_else(empty).bytes().clone(), time).await
}

fn empty() -> RawValue {
    RawValue::trusted("{}")
}

fn result_of(Response { status, body }: Response) -> Result<RawObject, Fault> {
    let text = String::from_utf8_lossy(&body);
    match status.as_u16() {
        200..300 if text.trim().is_empty() => Ok(message::text_result(format!("HTTP {status}"))),
        200..300 => Ok(message::text_result(text)),
        // A proxy in front of the tenant says these, and the flow may be running behind it.
        502..=504 => Err(Fault::Lost(format!("HTTP {status}: {}", one_line(&text, 300)))),
        _ => Ok(message::error_result(format!("The tenant answered HTTP {status}: {}", clip(&text, 8000)))),
    }
}
