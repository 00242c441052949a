//! Switches one tool off or on, by the smallest change to the policy.

use std::collections::BTreeMap;

use anyhow::{Context, Result, anyhow, ensure};
use serde_json::Value;

use crate::contract::{SwitchPosition, SwitchRequest, ToolPolicy};
use crate::oversight::Policy;
use crate::server::Gateway;
use crate::text::one_line;
use crate::{apps, config};

pub fn set(gateway: &'static Gateway, SwitchRequest { app, tool, to }: &SwitchRequest) -> Result<()> {
    let catalog = gateway.catalog.known(app);
    let found = catalog.as_ref().and_then(|catalog| catalog.tool_called(tool));
    let tool = found.with_context(|| format!("{} has no tool {}", one_line(app, 60), one_line(tool, 80)))?;
    let own = format!("{app}_{}", tool.own_name);
    // The longer name beats more patterns. One with a wildcard in it would reach other tools.
    let names = [&tool.listed_name, &own].into_iter().filter(|name| name.len() <= 256 && !name.contains(['*', '?']));
    let wanted = match to {
        SwitchPosition::Off => ToolPolicy::Deny,
        SwitchPosition::Ask => ToolPolicy::Ask,
        SwitchPosition::On => ToolPolicy::Allow,
    };
    let is_there = |rules: &serde_json::Map<String, Value>| {
        let rules: BTreeMap<String, ToolPolicy> = serde_json::from_value(rules.clone().into())?;
        let policy = Policy::new(&rules).map_err(|(_, cause)| anyhow!(cause))?.of_tool(app, tool);
        anyhow::Ok(policy == wanted || (policy, wanted) == (ToolPolicy::Ask, ToolPolicy::Allow))
    };
    config::edit::entry(gateway.config.home(), "policy", "tools", |present| {
        let mut rules = present.and_then(Value::as_object).cloned().unwrap_or_default();
        rules.retain(|pattern, _| names.clone().all(|name| name != pattern));
        if !is_there(&rules)? {
            let longest = names.clone().max_by_key(|name| name.len());
            rules.extend(longest.map(|name| (name.clone(), wanted.to_string().into())));
        }
        ensure!(is_there(&rules)?, "another rule decides on {}; change it in the Policy view", tool.listed_name);
        Ok(Some(rules))
    })?;
    apps::check_config(gateway);
    Ok(())
}
