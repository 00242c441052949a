//! A connection's entry in `config.toml`, checked. No error repeats an address, in case a key was pasted for one.

use std::collections::BTreeMap;
use std::rc::Rc;

use url::{Position, Url};

use super::provider::{self, Provider};
use crate::apps::directory::BUILT_IN;
use crate::catalog::names;
use crate::contract::{ConfigConnection, ConfigFile, JsonObject};
use crate::limits;
use crate::net;
use crate::text::one_line;

/// The endpoint that every connection has.
pub const MCP: &str = "mcp";

#[derive(Clone, PartialEq)]
pub struct Entry {
    pub name: String,
    pub title: Option<String>,
    pub provider: Option<&'static dyn Provider>,
    pub endpoints: BTreeMap<String, Url>,
    pub options: JsonObject,
    pub is_enabled: bool,
    /// Each provider has one active connection among those that are enabled.
    pub is_active: bool,
}

/// The error has the name of the connection at fault.
pub fn read_entries(file: &ConfigFile) -> Result<Vec<Rc<Entry>>, (&str, String)> {
    let mut entries = Vec::new();
    for (name, written) in &file.connections {
        let entry = match Entry::new(name, written) {
            Ok(_) if file.apps.contains_key(name) => Err(format!("{name} is the id of an app already")),
            Ok(_) if BUILT_IN.len() + file.apps.len() + entries.len() >= limits::APPS => {
                Err(format!("it goes past the limit of {} apps", limits::APPS))
            }
            entry => entry,
        };
        entries.push(entry.map_err(|cause| (name.as_str(), cause))?);
    }
    let settled = |entry: &Entry| {
        let rivals = entries.iter().filter(|rival| rival.is_enabled && rival.provider == entry.provider);
        let winner = rivals.min_by_key(|rival| !rival.is_active).filter(|_| entry.provider.is_some());
        Rc::new(Entry { is_active: winner.is_some_and(|winner| winner.name == entry.name), ..entry.clone() })
    };
    Ok(entries.iter().map(settled).collect())
}

impl Entry {
    pub fn new(name: &str, written: &ConfigConnection) -> Result<Self, String> {
        if names::check_app_id(name).is_err() || BUILT_IN.contains(&name) {
            let (most, taken) = (limits::APP_ID_CHARS, BUILT_IN.join(", "));
            return Err(format!("a connection's name is 1 to {most} of a-z, 0-9 and -, and none of craft, {taken}"));
        }
        let provider = written.provider.as_deref().map(provider::by_id).transpose()?;
        let options = written.options.clone().unwrap_or_default();
        match provider {
            Some(provider) => provider.check_options(&options)?,
            None if options.is_empty() && written.endpoints.is_empty() => {}
            None => return Err("only a provider's connection has options, or endpoints besides its URL".into()),
        }
        if written.endpoints.contains_key(MCP) {
            return Err(format!("the endpoint {MCP} is written as `url`"));
        }
        let addresses = written.endpoints.iter().map(|(name, url)| (name.as_str(), url)).chain([(MCP, &written.url)]);
        let checked = |(endpoint, url): (&str, &String)| match parse_address(url) {
            Ok(url) => Ok((endpoint.to_owned(), url)),
            Err(cause) => Err(format!("the address of {} cannot be used: {cause}", one_line(endpoint, 20))),
        };
        Ok(Self {
            name: name.to_owned(),
            title: written.title.as_ref().map(|title| one_line(title, 60)).filter(|title| !title.is_empty()),
            provider,
            endpoints: addresses.map(checked).collect::<Result<_, _>>()?,
            options,
            is_enabled: written.enabled != Some(false),
            is_active: written.active == Some(true),
        })
    }

    pub fn provider_id(&self) -> Option<&'static str> {
        self.provider.map(Provider::id)
    }

    pub(super) fn leads_to_same_place(&self, other: &Self) -> bool {
        self.provider == other.provider && self.endpoints == other.endpoints
    }

    pub(super) fn origins(&self) -> Vec<String> {
        let origins = self.endpoints.values().map(|url| url.origin().ascii_serialization());
        origins.collect::<std::collections::BTreeSet<_>>().into_iter().collect()
    }

    /// Each endpoint's name and its address for display, `mcp` first.
    pub(super) fn shown_endpoints(&self) -> Vec<(&str, &str)> {
        let mut shown: Vec<_> =
            self.endpoints.iter().map(|(name, url)| (name.as_str(), &url[..Position::AfterPath])).collect();
        shown.sort_by_key(|(name, _)| *name != MCP);
        shown
    }
}

fn parse_address(text: &str) -> Result<Url, String> {
    let url = net::parse_web_url(text)?;
    if !url.username().is_empty() || url.password().is_some() {
        return Err("it must not hold a user name or password".into());
    }
    match url.scheme() == "https" || net::is_loopback(&url) {
        true => Ok(url),
        false => Err("a key goes only over https://, unless the host is loopback".into()),
    }
}
