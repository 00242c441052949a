//! `register` and `unregister`.

use anyhow::{Context, Result};
use clap::ValueEnum;
use indexmap::IndexSet;

use super::print;
use super::serve::current_project;
use crate::agents::{Agent, Goal, Scope, Setup};
use crate::contract::{self, AgentReport, AgentSetup, EntryState, SetupOutcome};
use crate::home::Home;

#[derive(clap::Args)]
pub struct Options {
    /// The agents [default: all that are installed; `register` leaves out vscode]
    #[arg(value_enum, value_name = "AGENT")]
    agents: Vec<Agent>,
    /// Whose settings to change
    #[arg(long, value_enum, default_value = "user")]
    scope: ScopeName,
    /// Say what would change, and change nothing
    #[arg(long)]
    dry_run: bool,
}

#[derive(Clone, ValueEnum)]
enum ScopeName {
    /// Yours, for every project
    User,
    /// The current folder's, to share with a team
    Project,
}

pub async fn run(home: &Home, goal: Goal, options: Options, json: bool) -> Result<bool> {
    let scope = match options.scope {
        ScopeName::User => Scope::User,
        ScopeName::Project => {
            Scope::Project(current_project().context("run --scope project in a project, not in a home or root folder")?)
        }
    };
    let setup = Setup { home, scope, goal, dry_run: options.dry_run };
    let is_named = !options.agents.is_empty();
    let mut chosen = IndexSet::<Agent>::from_iter(options.agents);
    if !is_named {
        chosen.extend(
            Agent::value_variants().iter().filter(|agent| goal == Goal::Unregistered || **agent != Agent::Vscode),
        );
    }
    let mut agents = Vec::new();
    for agent in chosen {
        agents.push(setup.apply(agent, is_named).await);
    }

    let has_failed = |agent: &AgentSetup| agent.outcome == SetupOutcome::Failed;
    let succeeded = !agents.iter().any(has_failed);
    if json {
        print(contract::to_json(&AgentReport { agents }));
        return Ok(succeeded);
    }
    agents.retain(|agent| is_named || agent.found != EntryState::Absent || has_failed(agent));
    if agents.is_empty() {
        print("No agent was found. Any MCP client can run `craft-gateway stdio`.");
    }
    agents.iter().for_each(|agent| print(describe(agent, options.dry_run)));
    Ok(succeeded)
}

fn describe(agent: &AgentSetup, dry_run: bool) -> String {
    let (path, message) = (agent.path.as_deref().unwrap_or_default(), agent.message.as_deref().unwrap_or_default());
    let what = match (agent.outcome, agent.found) {
        (SetupOutcome::Failed, _) => return format!("{}: failed: {message}", agent.title),
        (SetupOutcome::Unchanged, EntryState::Absent) => return format!("{}: nothing to do.", agent.title),
        (SetupOutcome::Unchanged, EntryState::Current) => "up to date in",
        (SetupOutcome::Unchanged, _) => "no entry of ours in",
        (SetupOutcome::Added, _) => "added to",
        (SetupOutcome::Updated, _) => "updated in",
        (SetupOutcome::Removed, _) => "removed from",
    };
    match dry_run && agent.outcome != SetupOutcome::Unchanged {
        true => format!("{}: would be {what} {path}.", agent.title),
        false => format!("{}: {what} {path}. {message}", agent.title).trim_end().into(),
    }
}
