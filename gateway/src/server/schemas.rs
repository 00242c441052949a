//! `/schema/`: the contract, for third parties' tools.

use hyper::{Method, StatusCode};

use crate::contract::SCHEMA_FILES;
use crate::net::{self, Request, Response};

pub fn serve(request: &Request) -> Response {
    let asked = request.uri().path().trim_start_matches("/schema/");
    match SCHEMA_FILES.iter().find(|(name, _)| *name == asked) {
        Some((_, schema)) if matches!(*request.method(), Method::GET | Method::HEAD) => {
            net::respond(StatusCode::OK, "application/schema+json", schema.text)
        }
        Some(_) => net::respond_text(StatusCode::METHOD_NOT_ALLOWED, "A schema only takes GET."),
        None => {
            let paths: String = SCHEMA_FILES.iter().flat_map(|(name, _)| ["/schema/", name, "\n"]).collect();
            net::respond_text(StatusCode::NOT_FOUND, format!("The schemas are:\n{paths}"))
        }
    }
}
