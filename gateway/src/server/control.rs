//! `/control`: what the command line and the editor ask of the running gateway.

use futures_util::{StreamExt, stream};
use hyper::{Method, StatusCode};
use serde_json::Value;

use super::Gateway;
use crate::apps::{self, workspace};
use crate::contract::{self, Attachment, ByeReason, ControlRequest, GatewayStatus, JoinRequest, Ticket, Token};
use crate::files;
use crate::net::{self, Body, Parts, Request, Response};

pub async fn handle(gateway: &'static Gateway, request: Request) -> Response {
    let request = read_json(request).await.and_then(|body| contract::read_message(&body));
    let answered = request
        .and_then(|request| answer(gateway, request.ok_or("this gateway does not know that request; upgrade it")?));
    answered.unwrap_or_else(|cause| net::respond_text(StatusCode::BAD_REQUEST, cause))
}

pub async fn read_json(mut request: Request) -> Result<Value, String> {
    if request.method() != Method::POST || !net::has_content_type(request.headers(), net::JSON) {
        return Err("it must be a POST of application/json".into());
    }
    let body = net::serve::read_request(&mut request, 1 << 20).await.map_err(|_| "it is cut short or over 1 MiB")?;
    serde_json::from_slice(&body).map_err(|error| format!("it is not JSON ({error})"))
}

fn answer(gateway: &'static Gateway, request: ControlRequest) -> Result<Response, String> {
    match request {
        ControlRequest::StatusRequest => apps::check_config(gateway),
        ControlRequest::StopRequest => gateway.life.request_end(ByeReason::Stopped),
        // One that runs in a terminal is the person's to end.
        ControlRequest::RetireRequest if !gateway.life.is_detached => {}
        ControlRequest::RetireRequest => gateway.life.request_end(ByeReason::Upgrade),
        ControlRequest::TicketRequest(request) => {
            let folder = request.workspace.as_deref().and_then(workspace::resolve);
            files::allow_workbench(gateway, folder.as_deref());
            request.settings.into_iter().for_each(|settings| gateway.apps.serve(folder.clone(), settings));
            return Ok(net::respond_json(&Ticket { url: gateway.workbench.url(folder, request.once) }));
        }
        ControlRequest::ForgetRequest => files::forget(gateway).map_err(|error| format!("{error:#}"))?,
        ControlRequest::TokenRequest(request) => {
            files::allow_workbench(gateway, request.workspace.as_deref().and_then(workspace::resolve).as_deref());
            if request.renew == Some(true) {
                gateway.access.renew_token().map_err(|error| format!("{error:#}"))?;
            }
            return Ok(net::respond_json(&Token { token: gateway.access.token() }));
        }
        ControlRequest::JoinRequest(request) => return join(gateway, request),
    }
    Ok(net::respond_json(&GatewayStatus {
        version: crate::version().into(),
        pid: std::process::id().into(),
        mcp_url: gateway.mcp_url(None),
        detached: gateway.life.is_detached,
        calls: gateway.life.calls() as u64,
        windows: apps::of_windows(gateway),
        apps: apps::of_attached(gateway),
        notice: gateway.config.fault(),
    }))
}

fn join(gateway: &'static Gateway, request: JoinRequest) -> Result<Response, String> {
    gateway.apps.attach(gateway, &request.attach)?;
    gateway.apps.serve(request.workspace.as_deref().and_then(workspace::resolve), request.settings);
    apps::refresh(gateway);
    let held = (Joined { gateway, attached: request.attach }, gateway.life.stay());
    let until_the_end = async move {
        let _held = held;
        (gateway.life.ended().await == Some(ByeReason::Stopped)).then(|| Parts::from("stopped\n"))
    };
    Ok(net::respond(
        StatusCode::OK,
        "text/plain",
        Body::stream(stream::once(until_the_end).filter_map(std::future::ready)),
    ))
}

struct Joined {
    gateway: &'static Gateway,
    attached: Vec<Attachment>,
}

impl Drop for Joined {
    fn drop(&mut self) {
        self.gateway.apps.detach(&self.attached);
        apps::refresh(self.gateway);
    }
}
