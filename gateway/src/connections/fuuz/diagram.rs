//! The graph of a model, a module or the application, for the diagram app.

use std::collections::{HashMap, HashSet};

use indexmap::IndexMap;
use serde_json::json;

use super::application::Application;
use super::relations;
use super::reply::Problem;
use super::tenant::{Tenant, no_such_model};
use crate::contract::{Diagram, DiagramEntity, DiagramField, FuuzDiagramInput, FuuzModel, FuuzService};
use crate::text::{fingerprint, one_line};

/// The models that a diagram is about. Whatever relates to them is drawn too.
struct Subject {
    id: String,
    title: String,
    /// Each with its group.
    models: IndexMap<String, Option<String>>,
}

pub async fn build(tenant: &Tenant<'_>, input: FuuzDiagramInput) -> Result<Diagram, Problem> {
    let service = input.service.filter(|_| input.model.is_some()).unwrap_or(FuuzService::Application);
    let mut subject = match (&input.model, &input.module) {
        (Some(_), Some(_)) => return Err(Problem::Refused("Give a model or a module, not both.".into())),
        (Some(model), None) => {
            Subject { id: format!("{service} {model}"), title: model.clone(), models: [(model.clone(), None)].into() }
        }
        (None, module) => part_of_application(tenant, module.as_deref()).await?,
    };
    let models = tenant.models_with_fields(service, json!({})).await?;
    let known: HashMap<&str, &FuuzModel> = models.iter().map(|model| (model.name.as_str(), model)).collect();
    if let Some(model) = input.model.as_ref().filter(|model| !known.contains_key(model.as_str())) {
        return Err(no_such_model(service, model));
    }
    let references = tenant.references(service).await;
    let mut relations = relations::between(&models, references.as_deref().unwrap_or_default());
    relations
        .retain(|relation| subject.models.contains_key(&relation.from) || subject.models.contains_key(&relation.to));

    let inside: HashSet<String> = subject.models.keys().cloned().collect();
    for name in relations.iter().flat_map(|relation| [&relation.from, &relation.to]) {
        subject.models.entry(name.clone()).or_default();
    }
    let entity = |(name, group): (String, Option<String>)| {
        let model = known.get(name.as_str());
        let fields = model.iter().flat_map(|model| &model.fields).map(|field| DiagramField {
            name: field.name.clone(),
            type_: field.type_.clone(),
            description: field.description.as_ref().map(|text| one_line(text, 200)),
            link: relations::target(field).map(|_| true),
        });
        let description = model.and_then(|model| model.description.clone());
        let outside = (!inside.contains(&name)).then_some(true);
        DiagramEntity { fields: fields.collect(), description, outside, name, group }
    };
    let caveat = if references.is_ok() { "" } else { " (references could not be read, so lines may be missing)" };
    let id = fingerprint(&format!("{} {}", tenant.connection.entry().name, subject.id), 32);
    Ok(Diagram {
        id: id.try_into().expect("a fingerprint is a valid id"),
        title: subject.title,
        subtitle: Some(tenant.connection.title() + caveat),
        focus: input.model,
        entities: subject.models.into_iter().map(entity).collect(),
        relations,
    })
}

async fn part_of_application(tenant: &Tenant<'_>, wanted: Option<&str>) -> Result<Subject, Problem> {
    let modules = Application::load_models(tenant).await?.require_models()?.modules;
    let Some(wanted) = wanted else {
        let models = modules
            .values()
            .flat_map(|module| module.models.iter().map(|model| (model.label().into(), Some(module.name.clone()))));
        return Ok(Subject { id: String::new(), title: "Application".into(), models: models.collect() });
    };
    let by_name = || modules.iter().find(|(_, module)| module.name.eq_ignore_ascii_case(wanted));
    let (id, module) = modules.get_key_value(wanted).or_else(by_name).ok_or_else(|| {
        let ids = one_line(&modules.keys().map(String::as_str).collect::<Vec<_>>().join(", "), 600);
        Problem::Refused(format!("The tenant has no module {}. It has: {ids}.", one_line(wanted, 80)))
    })?;
    let models = module.models.iter().map(|model| (model.label().into(), None)).collect();
    Ok(Subject { id: format!("module {id}"), title: module.name.clone(), models })
}
