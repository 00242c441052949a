//! Checks arguments against an app's own schema.

use std::time::Duration;

use jsonschema::{Retrieve, Uri};
use serde_json::Value;

use super::AppCatalog;
use crate::contract::{self, Members, RawValue};
use crate::text::clip;

const CHECK_TIME: Duration = Duration::from_secs(5);

struct NoFetching;

impl Retrieve for NoFetching {
    fn retrieve(&self, _: &Uri<String>) -> Result<Value, Box<dyn std::error::Error + Send + Sync>> {
        Err("references to other documents are never fetched".into())
    }
}

impl AppCatalog {
    /// The listed schema has been loosened to suit every client.
    pub fn schema_as_written(&self, tool: &str) -> Option<Value> {
        let mut entries = self.offer.tools.iter().filter_map(|entry| entry.parse::<Members>().ok());
        let entry = entries.find(|entry| entry.get("name").and_then(RawValue::text).as_deref() == Some(tool));
        entry?.get("inputSchema")?.parse().ok()
    }
}

/// The first of `schemas` that can be used decides. The error completes "refused, as ...".
pub async fn check_arguments(schemas: Vec<Value>, input: Value) -> Result<(), String> {
    let check = move || {
        let mut fault = String::new();
        for schema in &schemas {
            match jsonschema::options().with_retriever(NoFetching).build(schema) {
                Ok(validator) => {
                    return contract::check(&validator, &input)
                        .map_err(|faults| format!("its input is wrong: {faults}"));
                }
                Err(error) => fault = error.to_string(),
            }
        }
        Err(format!("its schema cannot be used: {fault}"))
    };
    // An app's schema can be costly, and must not hold up other apps.
    let outcome = tokio::time::timeout(CHECK_TIME, tokio::task::spawn_blocking(check)).await;
    let outcome = outcome.ok().and_then(Result::ok).unwrap_or(Err("its schema takes too long to check".into()));
    outcome.map_err(|cause| clip(&cause, 600))
}
