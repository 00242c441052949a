//! Changes to `config.toml` that commands make. All the rest of the file stays as the person wrote it.

use anyhow::{Result, anyhow};
use serde_json::{Map, Value};

use super::{Config, path};
use crate::home::Home;
use crate::settings::{Format, SettingsFile};

/// Reads the entry `id` of a table such as `apps`, and sets or removes it as `change` says.
pub fn entry(
    home: &Home,
    table: &'static str,
    id: &str,
    change: impl FnOnce(Option<&Value>) -> Result<Option<Map<String, Value>>>,
) -> Result<()> {
    let _lock = home.lock("config")?;
    let file = SettingsFile::read(&path(home), Format::Toml, table, id)?;
    let text = file.with_entry(change(file.entry.as_ref())?.as_ref())?;
    let parsed = Config::parse(text.trim_start_matches('\u{feff}'), home);
    parsed.map_err(|fault| anyhow!("the config was left as it is, since it would have a fault: {fault}"))?;
    file.replace(&text, false)
}
