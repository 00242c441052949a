//! What agents are offered: one list for everyone, rendered once for each change.

mod app;
mod check;
mod find;
mod mirror;
pub mod names;
mod repair;
#[cfg(test)]
mod repair_tests;
mod resources;
mod store;

use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;
use std::sync::Arc;

use tokio::sync::{OnceCell, watch};

pub use self::app::{AppCatalog, Offer, Prompt, Resource, Tool};
pub use self::check::check_arguments;
pub use self::repair::input_schema;
use self::store::Store;
use crate::contract::{ListenFilter, Members, RawObject};
use crate::home::Home;
use crate::mcp::message;
use crate::oversight::Policy;

/// Which tools a client is shown. All of them can be found and called in every mode.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, clap::ValueEnum)]
pub enum Listing {
    /// The built-in tools, and at most 64 of each app
    #[default]
    Default,
    /// Every tool
    All,
    /// Only the built-in tools, through which the rest are found and called
    Builtin,
}

#[derive(Clone, Copy, PartialEq)]
pub enum ListKind {
    Tools,
    Prompts,
    Resources,
}

impl ListKind {
    pub const ALL: [Self; 3] = [Self::Tools, Self::Prompts, Self::Resources];

    pub fn wanted(filter: &ListenFilter) -> Vec<Self> {
        let flags = [filter.tools_list_changed, filter.prompts_list_changed, filter.resources_list_changed];
        Self::ALL.into_iter().zip(flags).filter(|(_, flag)| *flag == Some(true)).map(|(kind, _)| kind).collect()
    }

    pub fn notice(self) -> &'static str {
        match self {
            Self::Tools => "notifications/tools/list_changed",
            Self::Prompts => "notifications/prompts/list_changed",
            Self::Resources => "notifications/resources/list_changed",
        }
    }
}

/// How many times each list has changed.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Editions {
    listed_tools: u64,
    all_tools: u64,
    prompts: u64,
    resources: u64,
}

impl Editions {
    pub fn of(&self, kind: ListKind, listing: Listing) -> u64 {
        match (kind, listing) {
            (ListKind::Tools, Listing::Default) => self.listed_tools,
            (ListKind::Tools, Listing::All) => self.all_tools,
            (ListKind::Tools, Listing::Builtin) => 0,
            (ListKind::Prompts, _) => self.prompts,
            (ListKind::Resources, _) => self.resources,
        }
    }
}

type ByApp = BTreeMap<String, Arc<AppCatalog>>;

pub struct Catalog {
    built_in: Vec<RawObject>,
    store: Store,
    offered: RefCell<ByApp>,
    policy: RefCell<Rc<Policy>>,
    editions: watch::Sender<Editions>,
    rendered: RefCell<HashMap<(&'static str, Listing), RawObject>>,
    index: RefCell<Rc<OnceCell<find::Index>>>,
}

impl Catalog {
    pub fn new(home: &Home, built_in: Vec<RawObject>) -> Self {
        Self {
            built_in,
            store: Store::new(home),
            offered: RefCell::default(),
            policy: RefCell::default(),
            // Not zero, which stands for a client that has seen nothing of this run.
            editions: watch::Sender::new(Editions { listed_tools: 1, all_tools: 1, prompts: 1, resources: 1 }),
            rendered: RefCell::default(),
            index: RefCell::default(),
        }
    }

    /// Remembers what an app offers, also for when it is closed.
    pub fn learn(&self, catalog: &Arc<AppCatalog>) {
        self.store.put(catalog);
        self.index.take();
    }

    /// For an app that no agent can open again, so that searches do not find its tools.
    pub fn forget(&self, app: &str) {
        self.store.forget(app);
        self.index.take();
    }

    pub fn flush(&self) {
        self.store.flush();
    }

    pub fn known(&self, app: &str) -> Option<Arc<AppCatalog>> {
        self.store.get(app)
    }

    pub fn is_offered(&self, app: &str) -> bool {
        self.offered.borrow().contains_key(app)
    }

    /// Sets the apps whose tools are listed. Clients hear of it only if a list really differs.
    pub fn offer(&self, apps: impl Iterator<Item = String>) {
        let fresh: ByApp = apps.filter_map(|app| Some((app.clone(), self.known(&app)?))).collect();
        let offered = self.offered.borrow();
        let is_same = offered.len() == fresh.len()
            && offered.values().zip(fresh.values()).all(|(old, new)| Arc::ptr_eq(old, new));
        drop(offered);
        if !is_same {
            self.change(fresh, self.policy());
        }
    }

    pub fn policy(&self) -> Rc<Policy> {
        self.policy.borrow().clone()
    }

    pub fn set_policy(&self, policy: Rc<Policy>) {
        let offered = self.offered.borrow().clone();
        self.change(offered, policy);
    }

    fn change(&self, apps: ByApp, policy: Rc<Policy>) {
        let before = (self.offered.replace(apps.clone()), self.policy.replace(policy.clone()));
        let differs = |method, listing| {
            u64::from(entries(&before.0, &before.1, method, listing) != entries(&apps, &policy, method, listing))
        };
        let mut editions = *self.editions.borrow();
        editions.listed_tools += differs("tools/list", Listing::Default);
        editions.all_tools += differs("tools/list", Listing::All);
        editions.prompts += differs("prompts/list", Listing::All);
        editions.resources +=
            differs("resources/list", Listing::All) | differs("resources/templates/list", Listing::All);
        if editions != *self.editions.borrow() {
            self.rendered.take();
            self.editions.send_replace(editions);
        }
    }

    pub fn watch(&self) -> watch::Receiver<Editions> {
        self.editions.subscribe()
    }

    pub fn edition(&self, kind: ListKind, listing: Listing) -> u64 {
        self.editions.borrow().of(kind, listing)
    }

    /// The result of one of the list methods.
    pub fn list(&self, method: &'static str, listing: Listing) -> RawObject {
        let render = || {
            let (key, built_in) = match method {
                "tools/list" => ("tools", &self.built_in[..]),
                "prompts/list" => ("prompts", &[][..]),
                "resources/list" => ("resources", &[][..]),
                _ => ("resourceTemplates", &[][..]),
            };
            let entries = entries(&self.offered.borrow(), &self.policy(), method, listing);
            message::object(&Members::from([(key.into(), message::array(built_in.iter().chain(&entries)))]))
        };
        self.rendered.borrow_mut().entry((method, listing)).or_insert_with(render).clone()
    }

    /// The app that serves a resource or template, and the URI that it knows it by.
    pub fn owner_of_resource(&self, uri: &str) -> Option<(String, String)> {
        resources::owner(&self.offered.borrow(), uri)
    }

    /// The best matches among the tools of every app ever seen.
    pub async fn find(&self, query: &str, app: Option<&str>) -> Vec<(Arc<AppCatalog>, usize)> {
        let build = async || {
            let apps = self.store.all();
            tokio::task::spawn_blocking(move || find::Index::new(&apps)).await.expect("indexing does not panic")
        };
        let index = self.index.borrow().clone();
        index.get_or_init(build).await.search(query, app, &self.policy())
    }
}

fn entries(apps: &ByApp, policy: &Policy, method: &str, listing: Listing) -> Vec<RawObject> {
    let is_shown = |tool: &&Tool| listing == Listing::All || (listing == Listing::Default && tool.is_listed);
    match method {
        "tools/list" => apps
            .values()
            .flat_map(|app| app.permitted_tools(policy))
            .filter(is_shown)
            .filter_map(|tool| tool.entry.clone())
            .collect(),
        "prompts/list" => apps.values().flat_map(|app| &app.prompts).map(|prompt| prompt.entry.clone()).collect(),
        "resources/list" => resources::entries(apps, "uri", |app| &app.resources),
        _ => resources::entries(apps, "uriTemplate", |app| &app.templates),
    }
}
