//! Checks the input of the viewer's tools, and the diagram's. WebMCP leaves that to nobody, and a page's tool trusts its schema.

use crate::apps::Failure;
use crate::catalog::{AppCatalog, check_arguments};
use crate::text::clip;
use crate::upstream::Request;

pub async fn check_input(catalog: &AppCatalog, request: &Request<'_>) -> Result<(), Failure> {
    let Some(name) = request.name.filter(|_| request.method == "tools/call") else { return Ok(()) };
    let input = request.params.get("arguments").and_then(|arguments| arguments.parse().ok());
    let checked = check_arguments(vec![catalog.schema_as_written(name).unwrap_or_default()], input.unwrap_or_default());
    checked
        .await
        .map_err(|cause| Failure::NotRun(format!("{}_{} was refused, as {cause}.", catalog.app, clip(name, 80))))
}
