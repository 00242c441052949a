//! How a tenant's application is put together: groups of modules, each with screens, flows and data models.

use std::collections::HashMap;

use indexmap::IndexMap;

use super::reply::Problem;
use super::tenant::Tenant;
use crate::catalog::names::loose;
use crate::contract::FuuzRecord;

/// The platform's own group.
const HIDDEN_GROUP: &str = "system";
/// Stands for the module or group of whatever has none.
const NONE: &str = "-";

#[derive(Default)]
pub struct Application {
    /// Names by id.
    pub groups: IndexMap<String, String>,
    pub modules: IndexMap<String, Module>,
    /// What could not be read, and why. The rest is still shown.
    pub problems: Vec<(&'static str, String)>,
}

#[derive(Default)]
pub struct Module {
    pub name: String,
    pub group: String,
    pub screens: Vec<FuuzRecord>,
    pub flows: Vec<Flow>,
    pub models: Vec<FuuzRecord>,
}

pub struct Flow {
    pub record: FuuzRecord,
    pub type_name: Option<String>,
}

impl Flow {
    /// A web flow runs in Fuuz's own pages only.
    pub fn can_run(&self) -> bool {
        let name = loose(self.type_name.as_deref().unwrap_or_default());
        !matches!(name.as_str(), "web" | "webflow")
    }
}

impl Application {
    pub async fn load(tenant: &Tenant<'_>) -> Result<Self, Problem> {
        let mut application = Self::with_models(tenant).await?;
        for screen in application.note("Screens", tenant.records("Screen", &["moduleId"]).await)? {
            application.module_of(&screen).screens.push(screen);
        }
        let flows = application.note("Flows", tenant.records("DataFlow", &["moduleId"]).await)?;
        let mut types = if flows.is_empty() { HashMap::new() } else { application.flow_types(tenant).await? };
        for record in flows {
            application.module_of(&record).flows.push(Flow { type_name: types.remove(&record.id), record });
        }
        application.hide_the_platform();
        Ok(application)
    }

    /// Leaves out screens and flows.
    pub async fn load_models(tenant: &Tenant<'_>) -> Result<Self, Problem> {
        let mut application = Self::with_models(tenant).await?;
        application.hide_the_platform();
        Ok(application)
    }

    /// Fails if the models are missing because the tenant refused them.
    pub fn require_models(mut self) -> Result<Self, Problem> {
        let is_bare = self.modules.values().all(|module| module.models.is_empty());
        self.problems.pop().filter(|_| is_bare).map_or(Ok(self), |(_, cause)| Err(Problem::Refused(cause)))
    }

    async fn with_models(tenant: &Tenant<'_>) -> Result<Self, Problem> {
        let mut application = Self::default();
        for group in application.note("Module groups", tenant.records("ModuleGroup", &[]).await)? {
            application.groups.insert(group.id.clone(), group.label().into());
        }
        for module in application.note("Modules", tenant.records("Module", &["moduleGroupId"]).await)? {
            application.add_module(&module.id, module.label(), module.module_group_id.as_deref());
        }
        let models = tenant.records("DataModel", &["moduleId", "dataModelTypeId"]).await;
        for model in application.note("Data models", models)? {
            application.module_of(&model).models.push(model);
        }
        Ok(application)
    }

    /// By the flow's id. It is asked apart, since a tenant may refuse this and still list its flows.
    async fn flow_types(&mut self, tenant: &Tenant<'_>) -> Result<HashMap<String, String>, Problem> {
        let flows = self.note("Flow types", tenant.records("DataFlow", &["dataFlowTypeId"]).await)?;
        let types = self.note("Flow type names", tenant.records("DataFlowType", &[]).await)?;
        let name = |id: String| types.iter().find(|type_| type_.id == id).map_or(id, |type_| type_.label().into());
        Ok(flows.into_iter().filter_map(|flow| Some((flow.id, name(flow.data_flow_type_id?)))).collect())
    }

    fn note(&mut self, what: &'static str, read: Result<Vec<FuuzRecord>, Problem>) -> Result<Vec<FuuzRecord>, Problem> {
        let Err(Problem::Refused(cause)) = read else { return read };
        self.problems.push((what, cause));
        Ok(Vec::new())
    }

    fn add_module(&mut self, id: &str, name: &str, group: Option<&str>) -> &mut Module {
        self.modules.entry(id.into()).or_insert_with(|| {
            let group_id = group.unwrap_or(NONE);
            self.groups.entry(group_id.into()).or_insert_with(|| group.unwrap_or("No group").into());
            Module { name: name.into(), group: group_id.into(), ..Module::default() }
        })
    }

    /// A module that could not be read goes by its id.
    fn module_of(&mut self, record: &FuuzRecord) -> &mut Module {
        let id = record.module_id.as_deref();
        self.add_module(id.unwrap_or(NONE), id.unwrap_or("No module"), None)
    }

    fn hide_the_platform(&mut self) {
        self.groups.shift_remove(HIDDEN_GROUP);
        self.modules.retain(|_, module| module.group != HIDDEN_GROUP);
    }
}
