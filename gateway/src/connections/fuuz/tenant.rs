//! Reads from a tenant: one at a time, as it asks, and in the form that its version of the platform takes.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::rc::{Rc, Weak};
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tokio::time::timeout;

use super::reply::{self, Problem};
use crate::connections::Connection;
use crate::contract::{FuuzModel, FuuzRecord, FuuzReference, FuuzService, Members, RawValue};
use crate::limits;
use crate::mcp::message;
use crate::text::one_line;
use crate::upstream::{Fault, Upstream};

pub const QUERY: &str = "system_query_model";
const READ_TIME: Duration = Duration::from_secs(20);
const KEPT_ANSWERS: usize = 1024;
const KEPT_BYTES: usize = 16 << 20;
/// Before platform 2026.9 these are JSON inside a string. From then on, a string is refused.
const FILTERS: [&str; 2] = ["where", "orderBy"];

type Outcome = Result<RawValue, Problem>;

#[derive(Default)]
struct Memory {
    turn: tokio::sync::Mutex<()>,
    /// What worked last, for a tenant that lists no schemas.
    wants_strings: Cell<bool>,
    answers: RefCell<HashMap<String, Outcome>>,
}

// A new key or address makes a new upstream, so neither inherits the old one's denials.
thread_local!(static MEMORIES: RefCell<Vec<(Weak<Upstream>, Rc<Memory>)>> = RefCell::default());

pub struct Tenant<'a> {
    pub connection: &'a Connection,
    memory: Rc<Memory>,
    is_cached: bool,
}

impl<'a> Tenant<'a> {
    /// Asks the tenant each time.
    pub fn live(connection: &'a Connection) -> Self {
        let memory = MEMORIES.with_borrow_mut(|memories| {
            memories.retain(|(owner, _)| owner.strong_count() > 0);
            let index = memories.iter().position(|(owner, _)| owner.as_ptr() == Rc::as_ptr(&connection.upstream));
            let index = index.unwrap_or_else(|| {
                memories.push((Rc::downgrade(&connection.upstream), Rc::default()));
                memories.len() - 1
            });
            memories[index].1.clone()
        });
        Self { connection, memory, is_cached: false }
    }

    /// Asks only what it has not asked since `forget`.
    pub fn cached(connection: &'a Connection) -> Self {
        Self { is_cached: true, ..Self::live(connection) }
    }

    pub fn forget(&self) {
        self.memory.answers.take();
    }

    pub async fn environment(&self) -> Result<Value, Problem> {
        self.read("system_get_environment_info", json!({})).await
    }

    /// All records of one of the models that describe the application, by name.
    pub async fn records(&self, model: &str, more_fields: &[&str]) -> Result<Vec<FuuzRecord>, Problem> {
        let fields = [&["id", "name"], more_fields].concat();
        let arguments = json!({"service": FuuzService::Application, "modelName": model, "fields": fields, "where": {}});
        let mut records: Vec<FuuzRecord> = self.read(QUERY, arguments).await?;
        records.sort_by(|left, right| natord::compare_ignore_case(left.label(), right.label()));
        Ok(records)
    }

    /// Without their fields, by name.
    pub async fn models(&self, service: FuuzService) -> Result<Vec<FuuzModel>, Problem> {
        let mut models = Vec::new();
        let mut levels = vec![(None, self.read("system_list_models", json!({"service": service})).await?)];
        while let Some((module, level)) = levels.pop() {
            match level {
                Value::Object(members) => levels.extend(members.into_iter().map(|(key, inner)| (Some(key), inner))),
                Value::Array(leaves) => models.extend(leaves.iter().filter_map(|leaf| {
                    let (name, description) =
                        (leaf["name"].as_str()?.into(), leaf["description"].as_str().map(Into::into));
                    Some(FuuzModel {
                        name,
                        description,
                        service: Some(service),
                        module: module.clone(),
                        fields: vec![],
                    })
                })),
                _ => {}
            }
        }
        models.sort_by(|left, right| natord::compare_ignore_case(&left.name, &right.name));
        Ok(models)
    }

    pub async fn model(&self, service: FuuzService, name: &str) -> Result<FuuzModel, Problem> {
        let models = self.models_with_fields(service, json!({"name": {"_eq": name}})).await?;
        models.into_iter().find(|model| model.name == name).ok_or_else(|| no_such_model(service, name))
    }

    pub async fn models_with_fields(&self, service: FuuzService, filter: Value) -> Result<Vec<FuuzModel>, Problem> {
        self.read("system_list_model_fields", json!({"service": service, "where": filter, "detail": "summary"})).await
    }

    pub async fn references(&self, service: FuuzService) -> Result<Vec<FuuzReference>, Problem> {
        self.read("system_list_model_references", json!({"service": service})).await
    }

    async fn read<T: DeserializeOwned>(&self, tool: &str, arguments: Value) -> Result<T, Problem> {
        self.read_raw(tool, message::members(&arguments)).await?.parse().map_err(Problem::unreadable)
    }

    pub async fn read_raw(&self, tool: &str, arguments: Members) -> Outcome {
        let question = format!("{tool} {arguments:?}");
        let kept = || self.memory.answers.borrow().get(&question).filter(|_| self.is_cached).cloned();
        if let Some(kept) = kept() {
            return kept;
        }
        let is_behind = |_| Problem::Unreachable("The tenant is still busy with earlier reads. Try again.".into());
        let _turn = timeout(limits::BUILT_IN_WAIT, self.memory.turn.lock()).await.map_err(is_behind)?;
        if let Some(kept) = kept() {
            return kept;
        }
        let outcome = self.ask(tool, &arguments).await;
        if self.is_cached && !matches!(outcome, Err(Problem::Unreachable(_))) {
            let mut answers = self.memory.answers.borrow_mut();
            let bytes: usize = answers.values().flatten().map(|data| data.bytes().len()).sum();
            if answers.len() == KEPT_ANSWERS || bytes > KEPT_BYTES {
                answers.clear();
            }
            answers.insert(question, outcome.clone());
        }
        outcome
    }

    async fn ask(&self, tool: &str, arguments: &Members) -> Outcome {
        let declared = self.declares_strings(tool);
        let as_strings = declared.unwrap_or(self.memory.wants_strings.get());
        let outcome = self.send(tool, arguments, as_strings).await;
        let is_misformed = |outcome: &Outcome| outcome.as_ref().is_err_and(Problem::is_about_form);
        if declared.is_some() || !arguments.contains_key("where") || !is_misformed(&outcome) {
            return outcome;
        }
        let second = self.send(tool, arguments, !as_strings).await;
        if is_misformed(&second) {
            return outcome;
        }
        self.memory.wants_strings.set(!as_strings);
        second
    }

    fn declares_strings(&self, tool: &str) -> Option<bool> {
        let listed = self.connection.server_tools();
        let mut tools = listed.iter().filter(|entry| entry.mentions(tool)).flat_map(|entry| entry.parse::<Value>());
        let tool = tools.find(|entry| entry["name"] == tool)?;
        Some(tool["inputSchema"]["properties"]["where"]["type"].as_str()? == "string")
    }

    async fn send(&self, tool: &str, arguments: &Members, as_strings: bool) -> Outcome {
        let mut arguments = arguments.clone();
        for (_, filter) in arguments.iter_mut().filter(|(key, _)| as_strings && FILTERS.contains(&key.as_str())) {
            *filter = RawValue::of(&String::from_utf8_lossy(filter.bytes()));
        }
        let arguments = message::object(&arguments);
        let answer = self.connection.call_server(tool, arguments, READ_TIME).await.map_err(|fault| {
            let (Fault::Disconnected(cause) | Fault::Refused(cause) | Fault::Lost(cause)) = fault;
            Problem::Unreachable(format!("The tenant's MCP server cannot be asked: {cause}."))
        })?;
        tokio::task::spawn_blocking(|| reply::data_of(answer)).await.map_err(Problem::unreadable)?
    }
}

pub fn no_such_model(service: FuuzService, name: &str) -> Problem {
    Problem::Refused(format!("The tenant has no {service} model named {}.", one_line(name, 80)))
}

impl FuuzRecord {
    pub fn label(&self) -> &str {
        self.name.as_deref().filter(|name| !name.trim().is_empty()).unwrap_or(&self.id)
    }
}
