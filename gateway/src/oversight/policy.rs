//! Which tools agents may call. The rules live in `config.toml`, which no MCP tool can write.

use std::collections::BTreeMap;

use anyhow::{Result, anyhow, ensure};
use wildmatch::WildMatch;

use crate::catalog::Tool;
use crate::config;
use crate::contract::{PolicyRule, ToolPolicy};
use crate::home::Home;
use crate::text::one_line;

const RULES: usize = 1024;

/// The rules, with the one that wins first.
#[derive(Clone, Default, PartialEq)]
pub struct Policy(Vec<(WildMatch, PolicyRule)>);

impl Policy {
    /// The error has the pattern at fault.
    pub fn new(rules: &BTreeMap<String, ToolPolicy>) -> Result<Self, (&str, String)> {
        let mut checked = Vec::new();
        for (pattern, &policy) in rules {
            let over = (checked.len() == RULES).then(|| format!("the policy goes past the limit of {RULES} rules"));
            over.map_or_else(|| check_pattern(pattern), Err).map_err(|cause| (pattern.as_str(), cause))?;
            checked.push((WildMatch::new(pattern), PolicyRule { pattern: pattern.clone(), policy }));
        }
        let literals = |pattern: &str| pattern.chars().filter(|letter| !matches!(letter, '*' | '?')).count();
        checked.sort_by_key(|(_, rule)| std::cmp::Reverse((literals(&rule.pattern), rule.policy)));
        Ok(Self(checked))
    }

    /// Stands in for a policy that cannot be read, which must not come out as allowing everything.
    pub fn cautious() -> Self {
        Self(vec![(WildMatch::new("*"), PolicyRule { pattern: "*".into(), policy: ToolPolicy::Ask })])
    }

    pub fn rules(&self) -> Vec<PolicyRule> {
        self.0.iter().map(|(_, rule)| rule.clone()).collect()
    }

    /// A tool answers to its listed name, and to the app's own if that had to be changed.
    pub fn of_tool(&self, app: &str, tool: &Tool) -> ToolPolicy {
        if self.0.is_empty() {
            ToolPolicy::Allow
        } else {
            self.of(&[&tool.listed_name, &format!("{app}_{}", tool.own_name)])
        }
    }

    pub fn of(&self, names: &[&str]) -> ToolPolicy {
        let winner = self.0.iter().find(|(glob, _)| names.iter().any(|name| glob.matches(name)));
        winner.map_or(ToolPolicy::Allow, |(_, rule)| rule.policy)
    }
}

/// A rule that can match nothing would seem to protect what it does not.
fn check_pattern(pattern: &str) -> Result<(), String> {
    let advice = match pattern.split_once('_').map_or(pattern, |(app, _)| app) {
        _ if pattern.len() > 256 => "is too long",
        _ if pattern == "web_open" => "names a built-in tool, which runs as web_navigate",
        "craft" => "names a built-in tool; give the app's, such as sketch_*, or *_get_file for craft_get_file",
        app if app.is_empty()
            || !app.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-' | b'*' | b'?')) =>
        {
            "must start with an app's id or a wildcard"
        }
        "mcp" if pattern.starts_with("mcp__") || pattern.starts_with("mcp_craft_") => {
            "must be written without the client's prefix"
        }
        _ if !pattern.contains(['_', '*']) => "matches no tool; write <app>_<tool>, or <app>_* for a whole app",
        _ => return Ok(()),
    };
    Err(format!("the pattern \"{}\" {advice}", one_line(pattern, 80)))
}

/// Sets a rule in `config.toml`, or removes it.
pub fn change(home: &Home, pattern: &str, policy: Option<ToolPolicy>) -> Result<()> {
    policy.map_or(Ok(()), |_| check_pattern(pattern)).map_err(|cause| anyhow!(cause))?;
    config::edit::entry(home, "policy", "tools", |present| {
        let mut rules = present.and_then(|rules| rules.as_object()).cloned().unwrap_or_default();
        match policy {
            Some(policy) => _ = rules.insert(pattern.to_owned(), policy.to_string().into()),
            None => ensure!(rules.shift_remove(pattern).is_some(), "the policy has no rule {}", one_line(pattern, 80)),
        }
        Ok(Some(rules))
    })
}
