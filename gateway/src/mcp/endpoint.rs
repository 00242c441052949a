//! `/mcp`: Streamable HTTP for both eras. This file settles who is asking and in which revision.

use std::cell::Cell;
use std::rc::Rc;

use bytes::Bytes;
use hyper::header::{self, HeaderMap, HeaderValue};
use hyper::{Method, StatusCode, Uri};
use rmcp::model::{ErrorCode, ErrorData};
use serde_json::json;

use super::exchange::Exchange;
use super::{Agent, Caller, Progress, Revision, dispatch, headers, message, notices};
use crate::apps::workspace;
use crate::catalog::Listing;
use crate::contract::{self, Definition, Envelope, RawId, RawObject, RawValue, RequestMeta, RequestParams};
use crate::limits;
use crate::net::{self, Parts, ReadError, Request, Response, header_text};
use crate::server::Gateway;
use crate::text::clip;

/// The code that comes with a refused token or session.
pub const NOT_ADMITTED: ErrorCode = ErrorCode(-32001);

/// A request that is turned away before any method runs.
pub struct Refusal(pub StatusCode, pub ErrorData);

impl Refusal {
    fn bad_request(error: ErrorData) -> Self {
        Self(StatusCode::BAD_REQUEST, error)
    }

    fn invalid(status: StatusCode, cause: impl Into<String>) -> Self {
        Self(status, ErrorData::invalid_request(cause.into(), None))
    }

    fn message(self, id: Option<&RawId>) -> Parts {
        message::response(id, &message::refuse(self.1))
    }

    pub fn respond(self, id: Option<&RawId>) -> Response {
        net::respond(self.0, net::JSON, self.message(id))
    }
}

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

/// The revision that the headers give. Some clients send only their session, and the oldest send neither.
fn revision_of(gateway: &Gateway, agent: &Agent, headers: &HeaderMap) -> Result<Revision, Refusal> {
    let stated = header_text(headers, headers::REVISION).map(served_revision).transpose()?;
    if !agent.has_session || stated.is_some_and(Revision::is_stateless) {
        return Ok(stated.unwrap_or(Revision::V2025_03_26));
    }
    let unknown = || ErrorData::new(NOT_ADMITTED, "Session not found. Send initialize again.", None);
    let agreed =
        gateway.clients.session_revision(&agent.client).ok_or_else(|| Refusal(StatusCode::NOT_FOUND, unknown()))?;
    Ok(stated.unwrap_or(agreed))
}

fn served_revision(requested: &str) -> Result<Revision, Refusal> {
    Revision::served(requested).ok_or_else(|| {
        let requested = clip(requested, 40);
        let supported = Revision::SERVED.map(Revision::as_str);
        let cause = format!("Unsupported protocol version {requested}. Use one of {}.", supported.join(", "));
        let data = json!({"supported": supported, "requested": requested});
        Refusal::bad_request(ErrorData::new(ErrorCode::UNSUPPORTED_PROTOCOL_VERSION, cause, Some(data)))
    })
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

enum Admitted {
    Accepted,
    Answered(Response),
    Running(Exchange),
}

fn admit(
    gateway: &'static Gateway,
    agent: Rc<Agent>,
    headers: &HeaderMap,
    envelope: Envelope,
    streams: bool,
) -> Result<Admitted, Refusal> {
    // We send no requests, so a response answers nothing.
    let Some(method) = envelope.method else { return Ok(Admitted::Accepted) };
    let mut params: RequestParams = read_params(envelope.params.as_ref())?;
    let Some(id) = envelope.id else { return notify(gateway, &agent, headers, &method, &params) };
    let meta: RequestMeta = read_params(params.meta.as_ref())?;
    let claimed = meta.io_modelcontextprotocol_protocol_version.as_deref();
    if method == "initialize" && claimed.is_none() {
        return initialize(gateway, &id, &params).map(Admitted::Answered);
    }
    if claimed.is_some() && claimed != header_text(headers, headers::REVISION) {
        return Err(mismatch("MCP-Protocol-Version"));
    }
    let revision = revision_of(gateway, &agent, headers)?;
    if revision.is_stateless() {
        check_stateless(headers, &method, &params, &meta)?;
        if method == "subscriptions/listen" {
            return Ok(Admitted::Answered(notices::listen(
                gateway,
                &agent,
                id,
                params.notifications.unwrap_or_default(),
            )));
        }
    }
    let Some(method) = dispatch::known_method(&method, revision) else {
        let error =
            ErrorData::new(ErrorCode::METHOD_NOT_FOUND, format!("Method not found: {}", clip(&method, 80)), None);
        return Err(Refusal(if revision.is_stateless() { StatusCode::NOT_FOUND } else { StatusCode::OK }, error));
    };
    let (progress, updates) = meta.progress_token.filter(|_| streams).map(Progress::new).unzip();
    let caller = Caller {
        agent,
        revision,
        meta: params.meta.take(),
        progress,
        is_forwarded: Cell::new(false),
        is_approved: Cell::new(false),
        client_info: meta.io_modelcontextprotocol_client_info,
    };
    Ok(Admitted::Running(Exchange::start(gateway, caller, id, method, params, updates)))
}

fn read_params<T: Definition + Default>(raw: Option<&RawObject>) -> Result<T, Refusal> {
    let Some(raw) = raw else { return Ok(T::default()) };
    raw.parse().map_err(|error| {
        let cause = format!("Invalid params: {}.", message::explain::<T>(raw.bytes(), &error));
        Refusal::bad_request(ErrorData::invalid_params(cause, None))
    })
}

fn notify(
    gateway: &Gateway,
    agent: &Agent,
    headers: &HeaderMap,
    method: &str,
    params: &RequestParams,
) -> Result<Admitted, Refusal> {
    revision_of(gateway, agent, headers)?;
    if !method.starts_with("notifications/") {
        return Err(Refusal::invalid(
            StatusCode::BAD_REQUEST,
            format!("{} needs an id, and was not run.", clip(method, 80)),
        ));
    }
    // Without a session, an id could be another client's.
    if let ("notifications/cancelled", Some(id), true) = (method, &params.request_id, agent.has_session) {
        gateway.clients.cancel(&agent.client, id);
    }
    Ok(Admitted::Accepted)
}

fn initialize(gateway: &Gateway, id: &RawId, params: &RequestParams) -> Result<Response, Refusal> {
    let missing = || Refusal::bad_request(ErrorData::invalid_params("initialize needs a protocolVersion.", None));
    let wanted = Revision::served(params.protocol_version.as_deref().ok_or_else(missing)?);
    let revision = wanted.filter(|revision| !revision.is_stateless()).unwrap_or(Revision::LATEST_WITH_SESSIONS);
    let mut response =
        net::respond(StatusCode::OK, net::JSON, message::response(Some(id), &Ok(dispatch::greeting(revision))));
    let name = params.client_info.as_ref().and_then(|client| client.name.as_deref());
    let session = HeaderValue::try_from(gateway.clients.new_session(revision, name)).expect("a session id is ASCII");
    response.headers_mut().insert(headers::SESSION, session);
    Ok(response)
}

fn check_stateless(
    headers: &HeaderMap,
    method: &str,
    params: &RequestParams,
    meta: &RequestMeta,
) -> Result<(), Refusal> {
    if meta.io_modelcontextprotocol_protocol_version.is_none()
        || meta.io_modelcontextprotocol_client_capabilities.is_none()
    {
        let cause = format!("_meta needs {} and {}.", message::LEG_KEYS[0], message::LEG_KEYS[1]);
        return Err(Refusal::bad_request(ErrorData::invalid_params(cause, None)));
    }
    if header_text(headers, headers::METHOD) != Some(method) {
        return Err(mismatch("Mcp-Method"));
    }
    match headers::name_of(method, params) {
        Some(name) if headers.get(headers::NAME).and_then(headers::decode).as_deref() != Some(name) => {
            Err(mismatch("Mcp-Name"))
        }
        _ => Ok(()),
    }
}

fn mismatch(header: &str) -> Refusal {
    Refusal::bad_request(ErrorData::header_mismatch(
        format!("The {header} header is missing or differs from the body."),
        None,
    ))
}
