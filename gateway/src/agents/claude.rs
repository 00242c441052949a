//! Claude Code rewrites the user's settings file all the time, so only its own command line may change it.

use std::collections::HashMap;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use serde_json::{Map, Value};
use tokio::process::Command;
use tokio::time::timeout;

use super::{Agent, Entry, NAME, Scope, Survey, chosen_path, editors, find_in, find_on, user_home};
use crate::contract::{self, Members, RawValue};
use crate::home::Home;
use crate::text::one_line;

const COMMAND_TIME: Duration = Duration::from_secs(30);
/// An editor's `PATH` often lacks these.
const USUAL_FOLDERS: [&str; 6] =
    [".local/bin", ".claude/local", ".npm-global/bin", ".bun/bin", ".volta/bin", "AppData/Roaming/npm"];

pub fn find() -> Result<Option<PathBuf>> {
    find_with(&std::env::var_os("PATH").unwrap_or_default(), None)
}

/// Looks on this `PATH`, for the program that the person has chosen if there is one.
pub fn find_with(path: &OsStr, chosen: Option<&Path>) -> Result<Option<PathBuf>> {
    match chosen {
        Some(full) if full.is_absolute() => return Ok(full.is_file().then(|| behind_shim(full.into()))),
        // A relative path would let the workspace choose the program.
        Some(relative) if relative.components().count() > 1 => return Ok(None),
        Some(name) if name.as_os_str() != "claude" => {
            return Ok(find_on(path, &name.to_string_lossy()).map(behind_shim));
        }
        _ => {}
    }
    if let Some(chosen) = chosen_path("CRAFT_CLAUDE_PROGRAM") {
        ensure!(chosen.is_file(), "CRAFT_CLAUDE_PROGRAM names {}, which is not a file", chosen.display());
        return Ok(Some(behind_shim(chosen)));
    }
    let home = user_home()?;
    let extensions = editors::extension_folders("anthropic.claude-code")?;
    let in_extensions = extensions.iter().map(|extension| extension.join("resources").join("native-binary"));
    let elsewhere = USUAL_FOLDERS.iter().map(|folder| home.join(folder)).chain(in_extensions);
    Ok(find_on(path, "claude").or_else(|| find_in("claude", elsewhere)).map(behind_shim))
}

/// npm's `claude.cmd` would pass our JSON through `cmd.exe`.
fn behind_shim(program: PathBuf) -> PathBuf {
    let is_shim = program.extension().is_some_and(|end| end.eq_ignore_ascii_case("cmd"));
    let real = program.with_file_name("node_modules").join("@anthropic-ai/claude-code/bin/claude.exe");
    if is_shim && real.is_file() { real } else { program }
}

/// The entry of the "local" scope, which wins over both of ours. It is filed under the folder's repository, if any.
pub fn local_entry(folder: &Path) -> Option<Entry> {
    let project = folder.ancestors().find(|folder| folder.join(".git").exists()).unwrap_or(folder);
    let settings = std::fs::read(Agent::Claude.settings_path(&Scope::User).ok()??).ok()?;
    let member = |object: RawValue, key: &str| object.parse::<Members>().ok()?.shift_remove(key);
    let mut projects: HashMap<PathBuf, RawValue> =
        member(contract::parse(&settings.into()).ok()?, "projects")?.parse().ok()?;
    member(member(projects.remove(project)?, "mcpServers")?, NAME)?.parse::<Value>().ok().map(Entry::from)
}

/// Sets our entry, or removes it.
pub async fn write(home: &Home, survey: &Survey, entry: Option<&Map<String, Value>>) -> Result<()> {
    let written = async {
        replace(home, survey.entry.as_deref(), entry).await?;
        let now = Survey::take(home, Agent::Claude, &Scope::User, &survey.path)?;
        let took_effect = now.entry.as_ref().map(Entry::command) == entry.map(|_| survey.wanted.command());
        ensure!(took_effect, "Claude Code reported no fault, but {} does not show the change", survey.path.display());
        Ok(())
    };
    // Without the user's own keys, which may be secrets.
    let plain = Value::from(Map::clone(&*Entry::wanted(home, Agent::Claude, &Scope::User, None)?)).to_string();
    let by_hand = match entry {
        Some(_) => format!("add-json --scope user {NAME} '{}'", plain.replace('\'', r"'\''")),
        None => format!("remove --scope user {NAME}"),
    };
    written.await.map_err(|error| anyhow!("{error:#}. To do it by hand, run `claude mcp {by_hand}`"))
}

/// It has no command that updates an entry, so the old one is put back if the new one is refused.
async fn replace(home: &Home, old: Option<&Map<String, Value>>, new: Option<&Map<String, Value>>) -> Result<()> {
    if old.is_some() {
        run(home, "remove", None).await?;
    }
    let Some(new) = new else { return Ok(()) };
    let added = run(home, "add-json", Some(new)).await;
    if added.is_err() && old.is_some() {
        run(home, "add-json", old).await.context("the old entry was removed, and cannot be put back")?;
    }
    added
}

async fn run(home: &Home, verb: &str, entry: Option<&Map<String, Value>>) -> Result<()> {
    let program = find()?.context("Claude Code is no longer there")?;
    let mut command = Command::new(&program);
    command.args(["mcp", verb, "--scope", "user", NAME]).args(entry.map(serde_json::to_string).transpose()?);
    // A relative one would mean another folder there.
    command.envs(chosen_path("CLAUDE_CONFIG_DIR").map(|folder| ("CLAUDE_CONFIG_DIR", folder)));
    command.current_dir(home.path()).stdin(Stdio::null()).kill_on_drop(true);
    let ended = timeout(COMMAND_TIME, command.output()).await.context("it did not end within 30 s");
    let output = ended.and_then(|output| Ok(output?)).with_context(|| format!("cannot run {}", program.display()))?;
    let said = String::from_utf8_lossy(if output.stderr.is_empty() { &output.stdout } else { &output.stderr });
    ensure!(output.status.success(), "`claude mcp {verb}` failed: {}", one_line(&said, 300).trim_end_matches('.'));
    Ok(())
}
