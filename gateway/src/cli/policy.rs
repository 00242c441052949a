//! `policy`: lists and changes the rules in `config.toml`.

use anyhow::{Result, anyhow};
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::client::Client;
use super::{print, print_table};
use crate::config::{self, Config};
use crate::contract::{self, ControlRequest, GatewayStatus, ToolPolicy};
use crate::home::{Home, read_text};
use crate::oversight::policy;

#[derive(clap::Subcommand)]
pub enum Change {
    /// List the rules, with the one that wins first
    List,
    /// Set a rule: `policy set 'sketch_delete_*' ask`
    Set {
        /// A tool as <app>_<tool>; * and ? are wildcards
        pattern: String,
        #[arg(value_parser = PossibleValuesParser::new(["allow", "ask", "deny"]).try_map(|word| word.parse::<ToolPolicy>()))]
        value: ToolPolicy,
    },
    /// Remove a rule
    Remove { pattern: String },
}

pub async fn run(home: &Home, change: Option<Change>, json: bool) -> Result<()> {
    match change.unwrap_or(Change::List) {
        Change::List => {}
        Change::Set { pattern, value } => policy::change(home, &pattern, Some(value))?,
        Change::Remove { pattern } => policy::change(home, &pattern, None)?,
    }
    let text = read_text(&config::path(home))?.unwrap_or_default();
    let rules = Config::parse(&text, home).map_err(|fault| anyhow!(fault))?.policy.rules();
    // Asking makes the gateway read the file, so the rule is in force when this command ends.
    if let Some(client) = Client::find(home).await? {
        client.control::<GatewayStatus>(&ControlRequest::StatusRequest).await?;
    }
    match (json, rules.is_empty()) {
        (true, _) => print(contract::to_json(&rules)),
        (false, true) => print("There are no rules: every tool is allowed."),
        (false, false) => {
            print_table(&rules.into_iter().map(|rule| [rule.pattern, rule.policy.to_string()]).collect::<Vec<_>>())
        }
    }
    Ok(())
}
