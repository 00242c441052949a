//! A tenant's part of `.craft/AVAILABLE.md`.

use super::application::{Application, Flow};
use super::reply::Problem;
use super::tenant::Tenant;
use super::{can_deploy, tree};
use crate::resources::provider::Section;

const TENANT_WIDE: [(&str, &str); 3] =
    [("Documents", "DocumentDesign"), ("Scripts", "SavedTransform"), ("Saved queries", "SavedQuery")];

pub async fn sections(tenant: &Tenant<'_>) -> Vec<Section> {
    let entry = tenant.connection.entry();
    let mut facts: Vec<_> = ["tenantId", "enterpriseId", "slug"]
        .into_iter()
        .filter_map(|key| Some(format!("{key}: {}", entry.options.get(key)?.as_str()?)))
        .collect();
    facts.push(if can_deploy(&entry) { "Deploy: on, and the user confirms each one" } else { "Deploy: off" }.into());
    let (mut sections, mut problems) = (vec![section("Tenant", facts)], Vec::new());
    if let Err(problem) = describe(tenant, &mut sections, &mut problems).await {
        problems.push(problem.to_string());
    }
    sections.push(section("Could not be read", problems));
    sections.retain(|section| !section.lines.is_empty());
    sections
}

async fn describe(tenant: &Tenant<'_>, sections: &mut Vec<Section>, problems: &mut Vec<String>) -> Result<(), Problem> {
    let application = Application::load(tenant).await?;
    problems.extend(application.problems.iter().map(|(what, cause)| format!("{what}: {cause}")));
    let environment = tree::environment(tenant).await;
    let environment = environment.map(|values| values.iter().map(|(key, value)| format!("{key}: {value}")).collect());
    let mut lists = vec![("Environment", environment)];
    for (title, model) in TENANT_WIDE {
        let records = tenant.records(model, &[]).await;
        lists.push((
            title,
            records.map(|all| all.iter().map(|each| format!("{} ({})", each.label(), each.id)).collect()),
        ));
    }
    for (title, lines) in lists {
        match lines {
            Ok(lines) => sections.push(Section { title: title.into(), lines }),
            Err(problem) => problems.push(format!("{title}: {problem}")),
        }
    }
    for module in application.modules.values() {
        let screens = module.screens.iter().map(|screen| format!("Screen: {} ({})", screen.label(), screen.id));
        let models = module.models.iter().map(|model| format!("Data model: {}", model.label()));
        let lines = screens.chain(module.flows.iter().map(flow)).chain(models).collect();
        sections.push(section(&format!("{} / {}", application.groups[&module.group], module.name), lines));
    }
    Ok(())
}

fn flow(flow: &Flow) -> String {
    let kind = flow.type_name.as_ref().map(|name| format!(", {name}")).unwrap_or_default();
    let caveat = if flow.can_run() { "" } else { ", which cannot be executed" };
    format!("Flow: {} ({}){kind}{caveat}", flow.record.label(), flow.record.id)
}

fn section(title: &str, lines: Vec<String>) -> Section {
    Section { title: title.into(), lines }
}
