//! Settles a message's revision, and whether it is answered at once, run or turned away.

use std::cell::Cell;
use std::rc::Rc;

use hyper::StatusCode;
use hyper::header::{HeaderMap, HeaderValue};
use rmcp::model::{ErrorCode, ErrorData};
use serde_json::json;

use super::exchange::Exchange;
use super::{Agent, Caller, Progress, Revision, dispatch, headers, message, notices};
use crate::contract::{Definition, Envelope, RawId, RawObject, RequestMeta, RequestParams};
use crate::net::{self, Parts, Response, header_text};
use crate::server::Gateway;
use crate::text::clip;

/// The code that comes with a refused token or session.
pub const NOT_ADMITTED: ErrorCode = ErrorCode(-32001);

/// A request that is turned away before any method runs.
pub struct Refusal(pub StatusCode, pub ErrorData);

impl Refusal {
    pub(super) fn bad_request(error: ErrorData) -> Self {
        Self(StatusCode::BAD_REQUEST, error)
    }

    pub(super) fn invalid(status: StatusCode, cause: impl Into<String>) -> Self {
        Self(status, ErrorData::invalid_request(cause.into(), None))
    }

    pub(super) fn message(self, id: Option<&RawId>) -> Parts {
        message::response(id, &message::refuse(self.1))
    }

    pub fn respond(self, id: Option<&RawId>) -> Response {
        net::respond(self.0, net::JSON, self.message(id))
    }
}

pub(super) enum Admitted {
    Accepted,
    Answered(Response),
    Running(Exchange),
}

pub(super) fn admit(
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

/// The revision that the headers give. Some clients send only their session, and the oldest send neither.
pub(super) fn revision_of(gateway: &Gateway, agent: &Agent, headers: &HeaderMap) -> Result<Revision, Refusal> {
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
