//! Every route on the gateway's port, and what each demands.

use hyper::StatusCode;
use hyper::header::{HeaderValue, WWW_AUTHENTICATE};
use rmcp::model::ErrorData;

use super::access::{bearer, proof};
use super::{Gateway, control, workbench};
use crate::contract::{self, Health};
use crate::link;
use crate::mcp::{NOT_ADMITTED, Refusal, endpoint};
use crate::net::{self, Request, Response};

pub async fn handle(gateway: &'static Gateway, request: Request) -> Response {
    crate::apps::catch_up(gateway);
    let access = &gateway.access;
    if request.uri().path() == "/chat" {
        // It allows more origins than the other routes, so it makes its own checks.
        return crate::chat::accept(gateway, request, gateway.port);
    }
    if let Err(cause) = access.check_source(request.headers()) {
        return refuse(StatusCode::FORBIDDEN, cause);
    }
    match request.uri().path() {
        "/mcp" | "/mcp/" => {
            if !bearer(request.headers()).is_some_and(|offered| gateway.accepts_token(offered)) {
                let mut response = refuse(StatusCode::UNAUTHORIZED, "The token is missing or wrong. Send `Authorization: Bearer <token>`; `craft-gateway token` prints it.".into());
                response.headers_mut().insert(WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
                return response;
            }
            gateway.life.touch();
            endpoint::handle(gateway, request).await
        }
        "/link" | "/control" | "/resources" | "/connections" if !access.has_window_key(request.headers()) => {
            refuse(StatusCode::UNAUTHORIZED, "This route needs the window key. The MCP token does not open it.".into())
        }
        "/link" => link::accept(gateway, request),
        "/control" => Box::pin(control::handle(gateway, request)).await,
        "/connections" => Box::pin(crate::connections::handle(gateway, request)).await,
        "/resources" => Box::pin(crate::resources::handle(gateway, request)).await,
        "/healthz" => {
            let proof =
                net::query_value(request.uri(), "nonce").map(|nonce| proof(&access.window_key, gateway.port, &nonce));
            net::respond_json(&Health {
                craft: crate::version().into(),
                contract: contract::VERSION,
                auth: true,
                proof,
            })
        }
        "/sign-in" => Box::pin(workbench::sign_in(gateway, request)).await,
        path if path.starts_with("/schema/") => super::schemas::serve(&request),
        _ => workbench::page(&request),
    }
}

fn refuse(status: StatusCode, cause: String) -> Response {
    Refusal(status, ErrorData::new(NOT_ADMITTED, cause, None)).respond(None)
}
