//! `apps add` and `apps remove`.

use anyhow::{Result, anyhow, ensure};
use serde_json::Map;

use super::client::Client;
use super::{print, use_apps};
use crate::catalog::names;
use crate::config;
use crate::contract;
use crate::home::Home;
use crate::net::parse_web_url;

#[derive(clap::Subcommand)]
pub enum Change {
    /// Add a page that has the craft-embed handshake
    Add { id: String, url: String },
    /// Remove an app from config.toml
    Remove { id: String },
}

/// With `--json`, prints the apps as they then are, or none if no gateway is running.
pub async fn run(home: &Home, change: Change, json: bool) -> Result<()> {
    let path = config::path(home);
    let path = path.display();
    let said = match change {
        Change::Add { id, url } => {
            names::check_app_id(&id).map_err(|cause| anyhow!(cause))?;
            let url = parse_web_url(&url).map_err(|cause| anyhow!("cannot add {id}: {cause}"))?;
            config::edit::entry(home, "apps", &id, |present| {
                let is_same = present.is_none_or(|present| present["page"] == url.as_str());
                ensure!(is_same, "{id} is in {path} already; remove it first, or choose another id");
                let mut entry: Map<_, _> = present.and_then(|present| present.as_object()).cloned().unwrap_or_default();
                entry.insert("page".into(), url.as_str().into());
                Ok(Some(entry))
            })?;
            format!("Added {id} to {path}. `craft-gateway open {id}` opens it.")
        }
        Change::Remove { id } => {
            config::edit::entry(home, "apps", &id, |present| {
                present.map(|_| None).ok_or(anyhow!("{path} has no app {id}"))
            })?;
            format!("Removed {id} from {path}.")
        }
    };
    // Asking also makes the gateway read the file at once.
    let apps = match Client::find(home).await? {
        Some(client) => use_apps::app_statuses(&client).await?,
        None => Vec::new(),
    };
    print(if json { contract::to_json(&apps) } else { said });
    Ok(())
}
