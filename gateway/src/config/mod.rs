//! `config.toml`: the person's own apps and policy. A file with a fault is never in force, in whole or in part.

mod craft_apps;
pub mod edit;
mod watch;
mod wording;

use std::path::{Path, PathBuf};
use std::rc::Rc;

use toml_edit::{Document, Item};

pub use self::craft_apps::known_title;
pub use self::watch::Watch;
use crate::apps::directory::{App, BUILT_IN, Page};
use crate::catalog::names;
use crate::connections::{Entry, read_entries};
use crate::contract::{ChatSettings, ConfigApp, ConfigFile};
use crate::home::Home;
use crate::limits;
use crate::net::parse_web_url;
use crate::oversight::Policy;
use crate::settings;
use crate::sites::{Content, Script};
use crate::text::one_line;
use crate::upstream::Command;
use crate::viewer::Host;

const VERSION: u64 = 1;

#[derive(Default, PartialEq)]
pub struct Config {
    /// The apps that have a page.
    pub apps: Vec<App>,
    pub servers: Vec<Server>,
    pub connections: Vec<Rc<Entry>>,
    /// What the web viewer may show besides loopback.
    pub web_hosts: Vec<Host>,
    pub chat: ChatSettings,
    pub policy: Rc<Policy>,
}

/// A command with no page: an ordinary stdio MCP server.
#[derive(PartialEq)]
pub struct Server {
    pub id: String,
    pub title: Option<String>,
    pub command: Command,
}

pub fn path(home: &Home) -> PathBuf {
    home.path().join("config.toml")
}

/// A fault, and the keys that lead to it.
struct Fault<'a>(Vec<&'a str>, String);

impl Config {
    /// The error names the file and the line, and never quotes a value, which may be a secret.
    pub fn parse(text: &str, home: &Home) -> Result<Self, String> {
        let at = |offset: Option<usize>, cause: &str| {
            let line = settings::line_at(text.as_bytes(), offset.unwrap_or(0));
            format!("{}, line {line}: {}", path(home).display(), one_line(cause.trim_end_matches('.'), 300))
        };
        let document = Document::parse(text).map_err(|error| {
            at(error.span().map(|span| span.start), &settings::toml_fault(text, error.span(), error.message()).cause)
        })?;
        let locate = |Fault(keys, cause): Fault| at(offset_of(document.as_item(), &keys), &cause);
        if document.get("version").and_then(Item::as_integer).is_some_and(|version| version > VERSION as i64) {
            return Err(locate(Fault(vec!["version"], "it is for a newer craft-gateway; upgrade this one".into())));
        }
        let file: ConfigFile = toml_edit::de::from_str(text).map_err(|error| {
            let offset = error.span().map_or(0, |span| span.start);
            at(Some(offset), &wording::explain(error.message(), document.as_item(), offset))
        })?;
        if file.chat.as_ref().and_then(|chat| chat.port) > Some(u16::MAX.into()) {
            return Err(locate(Fault(vec!["chat", "port"], "`chat.port` must be at most 65535".into())));
        }
        let web_hosts = file.web.iter().flat_map(|web| &web.hosts).map(|host| Host::parse(host)).collect::<Option<_>>();
        let advice = "write each host as a name or address with an optional port, such as \"dev.test:3000\"";
        let web_hosts = web_hosts.ok_or_else(|| locate(Fault(vec!["web", "hosts"], advice.into())))?;
        let connections =
            read_entries(&file).map_err(|(name, cause)| locate(Fault(vec!["connections", name], cause)))?;
        let rules = file.policy.map(|policy| policy.tools).unwrap_or_default();
        let policy =
            Policy::new(&rules).map_err(|(pattern, cause)| locate(Fault(vec!["policy", "tools", pattern], cause)))?;
        let mut config = Self {
            connections,
            web_hosts,
            policy: Rc::new(policy),
            chat: file.chat.unwrap_or_default(),
            ..Self::default()
        };
        for (index, (id, app)) in file.apps.iter().enumerate() {
            let over = (index + BUILT_IN.len() == limits::APPS)
                .then(|| format!("it goes past the limit of {} apps", limits::APPS));
            let added = over.map_or_else(|| config.add(id, app, home.path()), |cause| Err((None, cause)));
            added.map_err(|(key, cause)| locate(Fault(["apps", id].into_iter().chain(key).collect(), cause)))?;
        }
        Ok(config)
    }

    /// An app of the person's own keeps that id.
    pub fn has_diagram_app(&self) -> bool {
        let draws = |entry: &Rc<Entry>| entry.is_enabled && entry.provider.is_some_and(|own| own.draws_diagrams());
        let ids = self.apps.iter().map(|app| &app.id).chain(self.servers.iter().map(|server| &server.id));
        let mut ids = ids.chain(self.connections.iter().map(|entry| &entry.name));
        self.connections.iter().any(draws) && ids.all(|id| id != crate::apps::diagram::ID)
    }

    /// The error has the key at fault, if it is one key.
    fn add(&mut self, id: &str, app: &ConfigApp, base: &Path) -> Result<(), (Option<&'static str>, String)> {
        let refuse = |key, cause: &str| Err((key, cause.to_owned()));
        names::check_app_id(id).map_err(|cause| (None, cause))?;
        if BUILT_IN.contains(&id) {
            return refuse(None, &format!("{id} is the id of a built-in app"));
        }
        // In double quotes, TOML takes the \t of C:\temp for a tab.
        for (key, path) in
            [("folder", app.folder.as_ref()), ("cwd", app.cwd.as_ref()), ("command", app.command.first())]
        {
            if path.is_some_and(|path| path.contains(char::is_control)) {
                return refuse(Some(key), &format!("`{key}` has a control character; {}", settings::BACKSLASH_ADVICE));
            }
        }
        let web_url =
            |key, text| parse_web_url(text).map_err(|cause| (Some(key), format!("`{key}` cannot be used: {cause}")));
        let folder = app.folder.as_ref().map(|folder| expand(folder, base));
        let command = craft_apps::command(id, app, folder.as_deref(), base);
        let is_controlled = command.as_ref().is_some_and(Command::needs_socket);
        let script = match (app.inject, is_controlled) {
            (_, true) => Script::Control,
            (Some(false), _) => Script::None,
            _ => Script::Tools,
        };
        let page = match (folder, &app.url, &app.page) {
            (None, None, None) => None,
            (Some(folder), None, None) => Some(Page::Site(Content::Folder(folder), script)),
            (None, Some(url), None) => Some(Page::Site(Content::Proxy(web_url("url", url)?), script)),
            (None, None, Some(page)) => Some(Page::Framed(web_url("page", page)?)),
            _ => return refuse(None, "an app takes only one of `folder`, `url` and `page`"),
        };
        if is_controlled && (app.inject == Some(false) || !matches!(page, Some(Page::Site(..)))) {
            return refuse(Some("command"), "a control socket needs a `folder` or `url` with the script injected");
        }
        let title = app.title.as_ref().map(|title| one_line(title, 60)).or(known_title(id).map(str::to_owned));
        match (page, command) {
            (Some(page), command) => {
                let title = title.unwrap_or_else(|| id.to_owned());
                self.apps.push(App { id: id.to_owned(), title, page, command, manual_mcp: None });
            }
            (None, Some(command)) => self.servers.push(Server { id: id.to_owned(), title, command }),
            (None, None) => return refuse(None, "an app needs a `folder`, `url`, `page` or `command`"),
        }
        Ok(())
    }
}

/// Resolves `~` and a relative path.
pub fn expand(path: &str, base: &Path) -> PathBuf {
    let in_home = Path::new(path).strip_prefix("~").ok().and_then(|rest| Some(dirs::home_dir()?.join(rest)));
    in_home.unwrap_or_else(|| base.join(path))
}

/// Where the deepest of these keys that can be placed stands in the text.
fn offset_of(root: &Item, keys: &[&str]) -> Option<usize> {
    let (key, rest) = keys.split_first()?;
    let (key, item) = root.as_table_like()?.get_key_value(key)?;
    offset_of(item, rest).or(key.span().map(|span| span.start))
}
