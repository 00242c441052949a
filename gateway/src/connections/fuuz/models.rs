//! Query Data Model and Find Data Model.

use serde_json::json;

use super::relations;
use super::reply::Problem;
use super::tenant::{QUERY, Tenant};
use crate::catalog::names::loose;
use crate::contract::{FuuzFindResult, FuuzModel, FuuzQueryInput, FuuzQueryResult, FuuzService, RawObject, RawValue};
use crate::mcp::message;

const RECORDS: u64 = 100;
const MATCHES: usize = 20;

pub async fn query(tenant: &Tenant<'_>, input: FuuzQueryInput) -> Result<FuuzQueryResult, Problem> {
    let FuuzQueryInput { model, mut fields, where_, order_by, limit, service } = input;
    let service = service.unwrap_or(FuuzService::Application);
    if fields.is_empty() {
        fields = plain_fields(&tenant.model(service, &model).await?);
    }
    let mut arguments = message::members(&json!({"service": service, "modelName": model, "fields": fields}));
    arguments.insert("where".into(), where_.unwrap_or_else(|| RawObject::trusted("{}")).into_value());
    arguments.extend((!order_by.is_empty()).then(|| ("orderBy".into(), RawValue::of(&order_by))));
    let mut records: Vec<RawValue> = tenant.read_raw(QUERY, arguments).await?.parse().map_err(Problem::unreadable)?;
    let retrieved = records.len() as u64;
    records.truncate(limit.map_or(RECORDS, Into::into).min(retrieved) as usize);
    Ok(FuuzQueryResult { retrieved, records })
}

pub fn plain_fields(model: &FuuzModel) -> Vec<String> {
    model.fields.iter().filter(|field| relations::target(field).is_none()).map(|field| field.name.clone()).collect()
}

pub async fn find(tenant: &Tenant<'_>, query: &str) -> Result<FuuzFindResult, Problem> {
    let (mut models, mut note) =
        match (tenant.models(FuuzService::Application).await, tenant.models(FuuzService::System).await) {
            (Ok(own), Ok(system)) => ([own, system].concat(), None),
            (Err(problem), Err(_)) => return Err(problem),
            (Ok(some), Err(problem)) | (Err(problem), Ok(some)) => {
                (some, Some(format!("Some were not searched. {problem}")))
            }
        };
    models.retain(|model| distance(model, query).is_some());
    models.sort_by_cached_key(|model| distance(model, query));
    let found = models.len() as u64;
    models.truncate(MATCHES);
    if let Some(FuuzModel { name, service: Some(service), fields, .. }) = models.first_mut() {
        match tenant.model(*service, name).await {
            Ok(model) => *fields = model.fields,
            Err(problem) => note = Some(format!("The fields could not be read. {problem}")),
        }
    }
    Ok(FuuzFindResult { found, models, note })
}

/// `None` if it does not match. A match in the name comes before one in the description.
fn distance(model: &FuuzModel, query: &str) -> Option<usize> {
    let (name, wanted) = (loose(&model.name), loose(query));
    if name.contains(&wanted) {
        return Some(name.len() - wanted.len());
    }
    let text = format!("{} {}", model.name, model.description.as_deref().unwrap_or_default()).to_lowercase();
    query.to_lowercase().split_whitespace().all(|word| text.contains(word)).then_some(usize::MAX)
}
