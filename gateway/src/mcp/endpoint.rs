//! `/mcp`: Streamable HTTP for both eras. This file finds out who is asking, and reads the messages.

use std::rc::Rc;

use bytes::Bytes;
use hyper::header::{self, HeaderMap};
use hyper::{Method, StatusCode, Uri};
use rmcp::model::ErrorData;

use super::admission::{Admitted, Refusal, admit, revision_of};
use super::{Agent, headers, message, notices};
use crate::apps::workspace;
use crate::catalog::Listing;
use crate::contract::{self, RawValue};
use crate::limits;
use crate::net::{self, Parts, ReadError, Request, Response, header_text};
use crate::server::Gateway;
use crate::text::clip;

pub async fn handle(gateway: &'static Gateway, mut request: Request) -> Response {
    let served = async {
        let agent = Rc::new(identify(request.uri(), request.headers())?);
        if request.method() == Method::POST {
            if !net::has_content_type(request.headers(), net::JSON) {
                return Err(Refusal::invalid(
                    StatusCode::UNSUPPORTED_MEDIA_TYPE,
                    "Send Content-Type: application/json.",
                ));
            }
            let json = match net::serve::read_request(&mut request, limits::MESSAGE_BYTES).await {
                Ok(json) => json,
                Err(ReadError::TooLarge) => return Err(too_large(request.into_body())),
                Err(ReadError::Cut) => {
                    return Err(Refusal::invalid(StatusCode::BAD_REQUEST, "The request was cut short, and not run."));
                }
            };
            return post(gateway, agent, request.headers(), json).await;
        }
        let is_stateless = revision_of(gateway, &agent, request.headers())?.is_stateless();
        match *request.method() {
            Method::GET if !is_stateless => Ok(notices::session_stream(gateway, &agent)),
            Method::DELETE if agent.has_session => {
                gateway.clients.end_session(&agent.client);
                Ok(net::respond_empty(StatusCode::OK))
            }
            _ => Err(Refusal::invalid(StatusCode::METHOD_NOT_ALLOWED, "Send MCP messages with POST.")),
        }
    };
    served.await.unwrap_or_else(|refusal| refusal.respond(None))
}

fn too_large(mut body: hyper::body::Incoming) -> Refusal {
    // Closing on a client that is still sending would show it a reset in place of the refusal.
    tokio::task::spawn_local(tokio::time::timeout(std::time::Duration::from_secs(10), async move {
        while let Some(Ok(_)) = http_body_util::BodyExt::frame(&mut body).await {}
    }));
    let cause = format!("Call not run: the request is over {}. Send less at once.", limits::MESSAGE_LIMIT);
    Refusal::invalid(StatusCode::PAYLOAD_TOO_LARGE, cause)
}

fn identify(uri: &Uri, headers: &HeaderMap) -> Result<Agent, Refusal> {
    let invalid = |cause| Refusal::invalid(StatusCode::BAD_REQUEST, cause);
    let listing = net::query_value(uri, "tools").map_or(Ok(Listing::Default), |name| {
        clap::ValueEnum::from_str(&name, true).map_err(|_| invalid("?tools= takes default, all or builtin."))
    })?;
    let folder = net::query_value(uri, "workspace").filter(|folder| !folder.is_empty());
    let workspace =
        folder.map(|folder| workspace::resolve(&folder).ok_or_else(|| invalid("?workspace= takes an absolute path.")));
    let session = header_text(headers, headers::SESSION);
    let client = session.map(str::to_owned).unwrap_or_else(|| {
        clip(&format!("{} {}", header_text(headers, header::USER_AGENT).unwrap_or(""), uri.query().unwrap_or("")), 512)
    });
    Ok(Agent { client, has_session: session.is_some(), workspace: workspace.transpose()?, listing })
}

async fn post(
    gateway: &'static Gateway,
    agent: Rc<Agent>,
    headers: &HeaderMap,
    json: Bytes,
) -> Result<Response, Refusal> {
    let json = json.slice_ref(json.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&json));
    if json.trim_ascii_start().starts_with(b"[") {
        return Box::pin(batch(gateway, agent, headers, &json)).await;
    }
    let envelope = match message::read(&json) {
        Ok(envelope) => envelope,
        Err(error) => return Ok(Refusal::bad_request(error).respond(message::salvage_id(&json).as_ref())),
    };
    let id = envelope.id.clone();
    let streams = header_text(headers, header::ACCEPT).is_some_and(|accept| accept.contains(net::EVENT_STREAM));
    Ok(match admit(gateway, agent, headers, envelope, streams) {
        Ok(Admitted::Accepted) => net::respond_empty(StatusCode::ACCEPTED),
        Ok(Admitted::Answered(response)) => response,
        Ok(Admitted::Running(exchange)) => exchange.respond(streams).await,
        Err(refusal) => refusal.respond(id.as_ref()),
    })
}

/// Only 2025-03-26 has batches, but they do the other old revisions no harm.
async fn batch(
    gateway: &'static Gateway,
    agent: Rc<Agent>,
    headers: &HeaderMap,
    json: &Bytes,
) -> Result<Response, Refusal> {
    let malformed = |error| Refusal::bad_request(ErrorData::parse_error(format!("Malformed JSON: {error}."), None));
    let messages: Vec<RawValue> = contract::parse(json).map_err(malformed)?;
    if revision_of(gateway, &agent, headers)?.is_stateless() || !(1..=limits::BATCH).contains(&messages.len()) {
        let cause = format!("A batch holds 1 to {} messages, and needs a revision before 2026-07-28.", limits::BATCH);
        return Err(Refusal::invalid(StatusCode::BAD_REQUEST, cause));
    }
    let answers = messages.iter().map(async |json| {
        let envelope = message::read(json.bytes()).map_err(Refusal::bad_request);
        let refusal = match envelope.and_then(|envelope| admit(gateway, agent.clone(), headers, envelope, false)) {
            Ok(Admitted::Accepted) => return None,
            Ok(Admitted::Running(exchange)) => return exchange.finish().await,
            Ok(Admitted::Answered(_)) => Refusal::invalid(StatusCode::OK, "This method cannot be part of a batch."),
            Err(refusal) => refusal,
        };
        Some(refusal.message(message::salvage_id(json.bytes()).as_ref()))
    });
    let mut body = Parts::default();
    for (index, answer) in futures_util::future::join_all(answers).await.into_iter().flatten().enumerate() {
        body.text(if index == 0 { "[" } else { "," }).append(answer);
    }
    if body.size() == 0 {
        return Ok(net::respond_empty(StatusCode::ACCEPTED));
    }
    body.text("]");
    Ok(net::respond(StatusCode::OK, net::JSON, body))
}
