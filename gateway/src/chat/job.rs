//! A turn that the person began with terms of its own. They cover the gateway's tools only, and end with the turn.

use super::permissions::CRAFT;
use crate::catalog::{Tool, names};
use crate::contract::Authority;
use crate::server::Gateway;

const READING_BUILT_INS: [&str; 4] = ["craft_apps", "craft_find", "craft_open", "craft_app_files"];

pub struct Job {
    /// Goes to Claude Code after the prompt.
    pub briefing: String,
    pub authority: Authority,
    /// The app whose word is taken on which of its tools only read.
    pub app: &'static str,
}

#[derive(PartialEq)]
pub enum Ruling {
    Allow,
    /// Whatever the person has allowed before.
    Confirm,
    AsUsual,
}

impl Job {
    /// `tool` is Claude Code's name for the tool that will run, also if that is through `craft_call`.
    pub fn rule_on(&self, gateway: &Gateway, tool: &str) -> Ruling {
        let Some(name) = tool.strip_prefix(CRAFT) else { return Ruling::AsUsual };
        let app = names::app_of(name).unwrap_or_default();
        let only_reads =
            || gateway.catalog.known(app).is_some_and(|own| own.tool_listed_as(name).is_some_and(only_reads));
        if self.authority == Authority::Full || READING_BUILT_INS.contains(&name) {
            Ruling::Allow
        } else if !only_reads() {
            Ruling::Confirm
        } else if app == self.app {
            Ruling::Allow
        } else {
            Ruling::AsUsual
        }
    }
}

fn only_reads(tool: &Tool) -> bool {
    let entry = tool.entry.as_ref().and_then(|entry| entry.parse::<serde_json::Value>().ok());
    entry.is_some_and(|entry| entry["annotations"]["readOnlyHint"] == true)
}
