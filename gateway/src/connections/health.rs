//! The state of a connection and of each of its endpoints, as the person is shown it.

use hyper::StatusCode;

use super::connection::Response;
use super::keys::Lack;
use super::{Connection, Entry, MCP};
use crate::contract::{ConnectionState, ConnectionStatus, EndpointState, EndpointStatus};
use crate::text::quote_fault;
use crate::upstream::Fault;

#[derive(Clone, PartialEq)]
pub struct Health {
    pub state: EndpointState,
    pub detail: Option<String>,
}

impl Health {
    pub const UNKNOWN: Self = Self { state: EndpointState::Unknown, detail: None };
    pub const AVAILABLE: Self = Self { state: EndpointState::Available, detail: None };

    /// For a probe that asks for nothing real, where a complaint about the request shows that the endpoint is there.
    pub fn of(outcome: Result<Response, Fault>) -> Self {
        let Response { status, body } = match outcome {
            Ok(response) => response,
            Err(Fault::Disconnected(cause) | Fault::Refused(cause) | Fault::Lost(cause)) => return Self::error(cause),
        };
        let state = match status.as_u16() {
            401 => EndpointState::Unauthorized,
            403 => EndpointState::Forbidden,
            404 => EndpointState::Unavailable,
            200..300 | 400..500 => return Self::AVAILABLE,
            _ => EndpointState::Error,
        };
        let body: serde_json::Value = serde_json::from_slice(&body).unwrap_or_default();
        let said = body["message"].as_str().or(body["error"].as_str()).map(|said| format!(": {}", quote_fault(said)));
        Self { state, detail: Some(format!("its server answered HTTP {status}{}", said.unwrap_or_default())) }
    }

    fn error(cause: String) -> Self {
        Self { state: EndpointState::Error, detail: Some(cause) }
    }
}

impl Connection {
    pub fn status(&self) -> ConnectionStatus {
        let (state, cause) = self.standing();
        let advice = match state {
            ConnectionState::Rejected => Lack::Rejected(StatusCode::UNAUTHORIZED).advice(&self.remote.keys),
            _ => self.remote.advice(),
        };
        ConnectionStatus {
            title: self.title(),
            state,
            tools: self.upstream.catalog().map_or(0, |catalog| catalog.tools.len() as u64),
            error: cause.map(|cause| format!("{} is not connected: {cause}. {advice}", self.title())),
            key_variable: self.remote.keys.variable().map(str::to_owned),
            ..describe(&self.entry(), |endpoint| self.health(endpoint))
        }
    }

    /// Its state, and the cause if that is a fault.
    pub(super) fn standing(&self) -> (ConnectionState, Option<String>) {
        let others =
            || self.entry().endpoints.keys().filter(|name| *name != MCP).map(|name| self.health(name)).collect();
        let others: Vec<Health> = others();
        let other = |state| others.iter().find(|health| health.state == state);
        match (self.remote.key(MCP), self.upstream.problem()) {
            _ if self.upstream.is_connected() => match self.session_health() {
                Health { state: EndpointState::Error, detail } => (ConnectionState::Failed, detail),
                _ => (ConnectionState::On, None),
            },
            _ if self.upstream.is_ready() && other(EndpointState::Available).is_some() => (ConnectionState::On, None),
            (Err(lack @ Lack::Rejected(_)), _) => (ConnectionState::Rejected, Some(lack.cause())),
            (_, None) => (ConnectionState::Connecting, None),
            (Err(lack), _) => (ConnectionState::NeedsKey, Some(lack.cause())),
            (Ok(_), problem) => match other(EndpointState::Unauthorized) {
                Some(health) => (ConnectionState::Rejected, health.detail.clone()),
                None => (ConnectionState::Failed, problem),
            },
        }
    }

    fn health(&self, endpoint: &str) -> Health {
        let probed = self.healths.borrow().get(endpoint).cloned();
        match self.remote.key(endpoint) {
            Err(Lack::Missing(_)) => Health::UNKNOWN,
            Err(lack @ Lack::Rejected(status)) => {
                let is_known = status == StatusCode::FORBIDDEN;
                let state = if is_known { EndpointState::Forbidden } else { EndpointState::Unauthorized };
                probed.filter(|probed| probed.state == state).unwrap_or(Health { state, detail: Some(lack.cause()) })
            }
            Ok(_) if endpoint == MCP => self.session_health(),
            Ok(_) => probed.unwrap_or(Health::UNKNOWN),
        }
    }

    fn session_health(&self) -> Health {
        let list_fault =
            self.remote.list_fault.borrow().as_ref().map(|fault| format!("listing its tools failed: {fault}"));
        match (self.upstream.is_connected(), self.upstream.problem()) {
            (true, _) if self.remote.stands_alone() => Health { detail: list_fault, ..Health::AVAILABLE },
            (true, _) => list_fault.map_or(Health::AVAILABLE, Health::error),
            (false, detail) if self.remote.is_missing.get() => Health { state: EndpointState::Unavailable, detail },
            (false, problem) => problem.map_or(Health::UNKNOWN, Health::error),
        }
    }
}

pub fn disabled(entry: &Entry) -> ConnectionStatus {
    describe(entry, |_| Health::UNKNOWN)
}

fn describe(entry: &Entry, health: impl Fn(&str) -> Health) -> ConnectionStatus {
    let endpoint = |(name, url): (&str, &str)| {
        let Health { state, detail } = health(name);
        EndpointStatus { name: name.to_owned(), url: url.to_owned(), state, detail }
    };
    ConnectionStatus {
        name: entry.name.clone(),
        title: entry.title.clone().unwrap_or_else(|| entry.name.clone()),
        provider: entry.provider_id().map(str::to_owned),
        active: entry.provider.map(|_| entry.is_active),
        options: entry.provider.map(|_| entry.options.clone()),
        state: ConnectionState::Disabled,
        tools: 0,
        error: None,
        key_variable: None,
        endpoints: entry.shown_endpoints().into_iter().map(endpoint).collect(),
    }
}
