//! The `craft` entry in each agent's settings. Agents are looked for on `PATH` and under the home folder only.

mod claude;
mod editors;
mod entry;
mod known;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use serde_json::{Map, Value};

pub use self::claude::{find_with as find_claude, local_entry as claude_local_entry};
pub use self::entry::Entry;
pub use self::known::Agent;
use crate::apps::workspace::to_text;
use crate::contract::{AgentSetup, EntryState, SetupOutcome};
use crate::home::{Home, program};
use crate::settings::SettingsFile;

const NAME: &str = "craft";

pub enum Scope {
    User,
    /// In files that a team shares, so nothing of this machine may be written.
    Project(PathBuf),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Goal {
    Registered,
    Unregistered,
}

/// One agent's entry in one scope, as it was found.
pub struct Survey {
    agent: Agent,
    path: PathBuf,
    pub entry: Option<Entry>,
    wanted: Entry,
    file: SettingsFile,
}

impl Survey {
    /// Fails if the file cannot be understood.
    pub fn take(home: &Home, agent: Agent, scope: &Scope, path: &Path) -> Result<Self> {
        let file = SettingsFile::read(path, agent.format(), agent.servers_key(), NAME)?;
        let entry = file.entry.clone().map(Entry::from);
        let wanted = Entry::wanted(home, agent, scope, entry.as_ref())?;
        Ok(Self { agent, path: path.into(), entry, wanted, file })
    }

    pub fn state(&self) -> EntryState {
        match &self.entry {
            None => EntryState::Missing,
            Some(entry) if *entry == self.wanted => EntryState::Current,
            Some(entry) if entry.is_ours() => EntryState::Outdated,
            Some(entry) if entry.is_original() => EntryState::Original,
            Some(_) => EntryState::Foreign,
        }
    }
}

pub struct Setup<'a> {
    pub home: &'a Home,
    pub scope: Scope,
    pub goal: Goal,
    pub dry_run: bool,
}

impl Setup<'_> {
    /// An agent that is not `is_named` is passed over where it cannot be set up.
    pub async fn apply(&self, agent: Agent, is_named: bool) -> AgentSetup {
        let mut report = AgentSetup {
            agent: agent.id(),
            title: agent.title().into(),
            found: EntryState::Absent,
            outcome: SetupOutcome::Unchanged,
            path: None,
            message: None,
        };
        if let Err(error) = self.carry_out(agent, is_named, &mut report).await {
            report.outcome = SetupOutcome::Failed;
            report.message = Some(format!("{error:#}."));
        }
        report
    }

    async fn carry_out(&self, agent: Agent, is_named: bool, report: &mut AgentSetup) -> Result<()> {
        let Some(path) = self.locate(agent, is_named)? else { return Ok(()) };
        report.path = Some(to_text(&path));
        report.found = EntryState::Unreadable;
        // Of ten windows that start together, one writes and nine then find nothing to do.
        let _turn = (!self.dry_run).then(|| self.home.lock("register")).transpose()?;
        let survey = Survey::take(self.home, agent, &self.scope, &path)?;
        report.found = survey.state();
        (report.outcome, report.message) = self.decide(&survey)?;
        if self.dry_run {
            return Ok(());
        }
        if self.goal == Goal::Registered {
            program::install(self.home)?;
        }
        let entry: Option<&Map<String, Value>> = match report.outcome {
            SetupOutcome::Unchanged => return Ok(()),
            SetupOutcome::Removed => None,
            _ => Some(&survey.wanted),
        };
        match (agent, &self.scope) {
            (Agent::Claude, Scope::User) => claude::write(self.home, &survey, entry).await,
            _ => survey.file.replace(&survey.file.with_entry(entry)?, matches!(self.scope, Scope::Project(_))),
        }
    }

    /// The file to work on, or `None` if the agent is passed over.
    fn locate(&self, agent: Agent, is_named: bool) -> Result<Option<PathBuf>> {
        let insists = is_named && self.goal == Goal::Registered;
        // A project's file may be meant for an agent that only a teammate has.
        let needs_no_agent = is_named && matches!(self.scope, Scope::Project(_));
        if !needs_no_agent && !agent.is_installed()? {
            if insists {
                bail!("{} is not installed: {}", agent.title(), agent.where_sought());
            }
            return Ok(None);
        }
        let path = agent.settings_path(&self.scope)?;
        if insists {
            return path
                .with_context(|| format!("{} has no project settings; use --scope user", agent.title()))
                .map(Some);
        }
        Ok(path)
    }

    fn decide(&self, survey: &Survey) -> Result<(SetupOutcome, Option<String>)> {
        use EntryState::{Current, Foreign, Missing, Original};
        let agent = survey.agent;
        if self.goal == Goal::Registered && agent.has_provider()? {
            bail!(
                "the Craft Gateway extension already serves this VS Code's chat, and an entry beside it would list every tool twice"
            );
        }
        let team_advice = matches!(self.scope, Scope::Project(_)).then(|| agent.team_advice());
        let restart = format!("Restart {} to use it.", agent.title());
        Ok(match (self.goal, survey.state()) {
            (Goal::Registered, Current) => (SetupOutcome::Unchanged, team_advice),
            (Goal::Registered, Missing) => (SetupOutcome::Added, team_advice.or(Some(restart))),
            (Goal::Registered, Foreign) => bail!(
                "another server is named `{NAME}` there, and was left alone. Rename or remove it, then run `craft-gateway register {}`",
                agent.id()
            ),
            (Goal::Registered, Original) => {
                let advice = team_advice.unwrap_or(restart);
                (
                    SetupOutcome::Updated,
                    Some(format!("It replaces the original Craft Apps extension's entry. {advice}")),
                )
            }
            (Goal::Registered, _) => (SetupOutcome::Updated, team_advice.or(Some(restart))),
            (Goal::Unregistered, Missing) => (SetupOutcome::Unchanged, None),
            (Goal::Unregistered, Foreign | Original) => {
                (SetupOutcome::Unchanged, Some(format!("The server named `{NAME}` is not ours, and was left alone.")))
            }
            (Goal::Unregistered, _) => (SetupOutcome::Removed, None),
        })
    }
}

/// Whether agents' entries still serve a purpose once the extension that holds this program has gone.
pub fn is_installed_elsewhere() -> Result<bool> {
    let ours = dunce::canonicalize(std::env::current_exe()?)?;
    let mut others = editors::extension_folders(editors::OURS)?.into_iter().chain(find_on_path(entry::PROGRAM));
    Ok(others.any(|other| dunce::canonicalize(other).is_ok_and(|other| !ours.starts_with(other))))
}

fn user_home() -> Result<PathBuf> {
    dirs::home_dir().context("cannot find your home folder")
}

/// A path that an environment variable gives.
fn chosen_path(variable: &str) -> Option<PathBuf> {
    std::path::absolute(std::env::var_os(variable)?).ok()
}

pub fn find_on_path(name: &str) -> Option<PathBuf> {
    find_on(&std::env::var_os("PATH")?, name)
}

/// A relative part of `PATH` is skipped, since through it a workspace could choose the program.
fn find_on(path: &std::ffi::OsStr, name: &str) -> Option<PathBuf> {
    find_in(name, std::env::split_paths(path).filter(|folder| folder.is_absolute()))
}

fn find_in(name: &str, folders: impl IntoIterator<Item = PathBuf>) -> Option<PathBuf> {
    let path = std::env::join_paths(folders).ok()?;
    // Agents start their servers with few variables, and without PATHEXT no ending would be tried.
    let endings: &[&str] = if cfg!(windows) { &["", ".exe", ".cmd"] } else { &[""] };
    endings.iter().find_map(|ending| which::which_in_global(format!("{name}{ending}"), Some(&path)).ok()?.next())
}
