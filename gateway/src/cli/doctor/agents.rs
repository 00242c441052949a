//! Each installed agent's entry, for the user and for the current project.

use std::path::Path;

use anyhow::Result;
use clap::ValueEnum;

use super::{Subject, subject};
use crate::agents::{Agent, Scope, Survey, claude_local_entry, find_on_path};
use crate::cli::serve::current_project;
use crate::contract::{DoctorCheck, EntryState};
use crate::home::{Home, program};

pub fn check(home: &Home) -> Vec<DoctorCheck> {
    let mut checks = Vec::new();
    for &agent in Agent::value_variants() {
        for scope in [Some(Scope::User), current_project().map(Scope::Project)].into_iter().flatten() {
            let (check, arguments) = match scope {
                Scope::User => (subject(agent.title()), agent.id()),
                Scope::Project(_) => {
                    (subject(format!("{} in this project", agent.title())), format!("{} --scope project", agent.id()))
                }
            };
            let fix = format!("Mend that, then run `craft-gateway register {arguments}`.");
            let checked = check_entry(home, agent, &scope, &check, &arguments);
            checks.extend(checked.unwrap_or_else(|error| Some(check.failed(format!("{error:#}."), fix))));
        }
    }
    checks.dedup_by(|later, earlier| later.detail == earlier.detail);
    if current_project().and_then(|folder| claude_local_entry(&folder)).is_some_and(|entry| !entry.is_ours()) {
        checks.push(subject("Claude Code in this project").failed(
            "A `craft` entry in its local scope hides the gateway's.",
            "Run `claude mcp remove --scope local craft`.",
        ));
    }
    if checks.is_empty() {
        checks.push(subject("Agents").note("None was found.", "Any MCP client can run `craft-gateway stdio`."));
    }
    checks
}

fn check_entry(
    home: &Home,
    agent: Agent,
    scope: &Scope,
    check: &Subject,
    arguments: &str,
) -> Result<Option<DoctorCheck>> {
    let (true, Some(path)) = (agent.is_installed()?, agent.settings_path(scope)?) else { return Ok(None) };
    let survey = Survey::take(home, agent, scope, &path)?;
    let (path, register) = (path.display(), format!("Run `craft-gateway register {arguments}`."));
    let Some(entry) = &survey.entry else {
        return Ok(match scope {
            Scope::Project(_) => None,
            Scope::User if agent.has_provider()? => Some(check.ok("The extension serves it, so it needs no entry.")),
            Scope::User => Some(check.note(format!("{path} has no `craft` entry."), register)),
        });
    };
    let command = entry.command().unwrap_or_default();
    let can_run = match scope {
        Scope::User => is_runnable(command),
        Scope::Project(_) => is_runnable(command) || agent.finds_lasting_copy() && program::path(home).is_file(),
    };
    Ok(Some(match survey.state() {
        EntryState::Foreign => {
            check.note(format!("In {path}, `craft` is another server."), format!("Rename or remove it. {register}"))
        }
        EntryState::Original => {
            check.failed(format!("{path} has the original Craft Apps extension's entry."), register)
        }
        _ if agent.has_provider()? => check.failed(
            format!("The entry in {path} stands beside the extension, so every tool is listed twice."),
            format!("Run `craft-gateway unregister {arguments}`."),
        ),
        state if !can_run => check.failed(
            format!("The entry in {path} runs {command}, which is missing or cannot be run."),
            match (scope, state) {
                (Scope::Project(_), EntryState::Current) => "Put `craft-gateway` on PATH.".into(),
                _ => register,
            },
        ),
        EntryState::Outdated => {
            check.failed(format!("The entry in {path} is out of date, or is for another CRAFT_HOME."), register)
        }
        _ if entry.is_disabled() => check.note(format!("The entry in {path} is switched off."), "Switch it on there."),
        _ => check.ok(format!("The entry in {path} is up to date.")),
    }))
}

fn is_runnable(command: &str) -> bool {
    if Path::new(command).is_absolute() { which::which(command).is_ok() } else { find_on_path(command).is_some() }
}
