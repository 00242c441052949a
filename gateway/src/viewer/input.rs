//! Checks the input of the viewer's tools. WebMCP leaves that to nobody, and a page's tool trusts its schema.

use std::time::Duration;

use jsonschema::{Retrieve, Uri};
use serde_json::Value;

use crate::apps::Failure;
use crate::catalog::AppCatalog;
use crate::contract::{self, Members, RawValue};
use crate::text::clip;
use crate::upstream::Request;

const CHECK_TIME: Duration = Duration::from_secs(5);

struct NoFetching;

impl Retrieve for NoFetching {
    fn retrieve(&self, _: &Uri<String>) -> Result<Value, Box<dyn std::error::Error + Send + Sync>> {
        Err("references to other documents are never fetched".into())
    }
}

pub async fn check_input(catalog: &AppCatalog, request: &Request<'_>) -> Result<(), Failure> {
    let Some(name) = request.name.filter(|_| request.method == "tools/call") else { return Ok(()) };
    // As the page wrote it. The listed schema has been loosened to suit every client.
    let mut entries = catalog.offer.tools.iter().filter_map(|entry| entry.parse::<Members>().ok());
    let entry = entries.find(|entry| entry.get("name").and_then(RawValue::text).as_deref() == Some(name));
    let read = |members: Option<&Members>, key| members?.get(key)?.parse::<Value>().ok();
    let (schema, input) = (read(entry.as_ref(), "inputSchema"), read(Some(&request.params), "arguments"));
    let check = move || {
        let validator = jsonschema::options().with_retriever(NoFetching).build(&schema.unwrap_or_default());
        let validator = validator.map_err(|error| format!("its schema cannot be used: {error}"))?;
        contract::check(&validator, &input.unwrap_or_default())
            .map_err(|faults| format!("its input is wrong: {faults}"))
    };
    // A page's schema can be costly, and must not hold up other apps.
    let outcome = tokio::time::timeout(CHECK_TIME, tokio::task::spawn_blocking(check)).await;
    let outcome = outcome.ok().and_then(Result::ok).unwrap_or(Err("its schema takes too long to check".into()));
    outcome.map_err(|cause| Failure::NotRun(format!("web_{} was refused, as {}.", clip(name, 80), clip(&cause, 600))))
}
