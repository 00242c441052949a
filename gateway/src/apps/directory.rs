//! The apps that a window can show: the built-in ones, those of the config, and those of its hub.

use url::Url;

use super::relay::Relay;
use crate::catalog::names;
use crate::config::{Config, known_title};
use crate::contract::WindowSettings;
use crate::limits;
use crate::net::parse_web_url;
use crate::sites::{Content, Script};
use crate::upstream::Command;

pub const SKETCH: &str = "sketch";
pub const WEB: &str = "web";
pub const BUILT_IN: [&str; 2] = [SKETCH, WEB];

const HUB_APPS: [&str; 5] = ["photocraft", "vectorcraft", "lightcraft", "filmcraft", "effectcraft"];

#[derive(Default)]
pub struct Directory {
    pub apps: Vec<App>,
    pub relay: Option<Relay>,
    /// What is wrong with the settings. A bad value costs only the apps that need it.
    faults: Vec<String>,
}

#[derive(Clone, PartialEq)]
pub struct App {
    pub id: String,
    pub title: String,
    pub page: Page,
    /// The CLI that serves its tools, when the page does not.
    pub command: Option<Command>,
    pub manual_mcp: Option<Url>,
}

#[derive(Clone, PartialEq)]
pub enum Page {
    Hub(Url),
    /// A third party's page that has the handshake.
    Framed(Url),
    Site(Content, Script),
}

impl App {
    pub fn is_from_hub(&self) -> bool {
        matches!(self.page, Page::Hub(_))
    }
}

impl Page {
    /// Its address, unless it has none but its site's.
    pub fn own_url(&self) -> Option<&Url> {
        match self {
            Self::Hub(url) | Self::Framed(url) => Some(url),
            Self::Site(..) => None,
        }
    }
}

/// What the environment says, for a window that has no settings of its own.
pub fn settings_from_environment() -> WindowSettings {
    let variable =
        |name| std::env::var(name).ok().map(|value| value.trim().to_owned()).filter(|value| !value.is_empty());
    WindowSettings {
        hub_url: variable("CRAFT_HUB_URL"),
        app_url: variable("CRAFT_APP_URL"),
        relay_url: variable("CRAFT_RELAY_URL"),
        relay_token: variable("CRAFT_RELAY_TOKEN"),
        mcp_token: variable("CRAFT_MCP_TOKEN"),
        apps: variable("CRAFT_APPS").into_iter().collect(),
        ..WindowSettings::default()
    }
}

impl Directory {
    pub fn new(settings: &WindowSettings, config: &Config) -> Self {
        let built_in = [(SKETCH, "Sketch", Content::Sketch), (WEB, crate::viewer::TITLE, Content::Viewer)];
        let diagram = config.has_diagram_app().then_some((super::diagram::ID, "Diagram", Content::Diagram));
        let built_in = built_in.into_iter().chain(diagram).map(|(id, title, content)| App {
            id: id.into(),
            title: title.into(),
            page: Page::Site(content, Script::None),
            command: None,
            manual_mcp: None,
        });
        let mut directory = Self { apps: built_in.chain(config.apps.iter().cloned()).collect(), ..Self::default() };
        let (setting, base) = match (given(&settings.app_url), given(&settings.hub_url)) {
            (Some(url), _) => ("craft.appUrl (CRAFT_APP_URL)", url),
            (None, Some(url)) => ("craft.hubUrl (CRAFT_HUB_URL)", url),
            (None, None) => return directory,
        };
        let mut ids: Vec<&str> =
            settings.apps.iter().flat_map(|list| list.split([',', ' '])).filter(|id| !id.is_empty()).collect();
        if ids.is_empty() {
            ids = HUB_APPS.into();
        }
        for id in ids {
            if let Err(fault) = directory.add(id, setting, base, settings) {
                directory.note(fault);
            }
        }
        if let Some(token) = given(&settings.relay_token) {
            let behind_hub = given(&settings.hub_url).map(|hub| format!("{}/_relay", hub.trim_end_matches('/')));
            match given(&settings.relay_url).or(behind_hub.as_deref()).map(|url| Relay::new(url, token)) {
                Some(Ok(relay)) => directory.relay = Some(relay),
                Some(Err(cause)) => directory.note(format!("The relay cannot be used: {cause}.")),
                None => directory.note("There is a relay token but no craft.relayUrl (CRAFT_RELAY_URL).".into()),
            }
        } else if given(&settings.relay_url).is_some() {
            directory
                .note("craft.relayUrl needs a token: run Craft: Set the Relay Token, or set CRAFT_RELAY_TOKEN.".into());
        }
        directory
    }

    fn add(&mut self, id: &str, setting: &str, base: &str, settings: &WindowSettings) -> Result<(), String> {
        names::check_app_id(id).map_err(|cause| format!("In craft.apps (CRAFT_APPS), {cause}."))?;
        if self.get(id).is_some() {
            return Ok(());
        }
        if self.apps.len() >= limits::APPS {
            return Err(format!("craft.apps (CRAFT_APPS) goes past the limit of {} apps.", limits::APPS));
        }
        let mut page =
            parse_web_url(&base.replace("{app}", id)).map_err(|cause| format!("{setting} cannot be used: {cause}."))?;
        if !base.contains("{app}") {
            page.set_path(&format!("{}/{id}/", page.path().trim_end_matches('/')));
        }
        let manual = settings.mcp_urls.get(id).map(|url| parse_web_url(url)).transpose();
        let manual_mcp = manual.unwrap_or_else(|cause| {
            self.note(format!("The MCP URL set by hand for {id} cannot be used: {cause}."));
            None
        });
        self.apps.push(App {
            id: id.into(),
            title: known_title(id).unwrap_or(id).into(),
            page: Page::Hub(page),
            command: None,
            manual_mcp,
        });
        Ok(())
    }

    fn note(&mut self, fault: String) {
        if !self.faults.contains(&fault) && self.faults.len() < 4 {
            self.faults.push(fault);
        }
    }

    pub fn get(&self, id: &str) -> Option<&App> {
        self.apps.iter().find(|app| app.id == id)
    }

    pub fn notice(&self) -> Option<String> {
        (!self.faults.is_empty()).then(|| self.faults.join(" "))
    }
}

fn given(setting: &Option<String>) -> Option<&str> {
    setting.as_deref().map(str::trim).filter(|value| !value.is_empty())
}
