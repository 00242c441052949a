//! The agents that can be set up, and what is particular to each.

use std::path::PathBuf;

use anyhow::Result;
use clap::ValueEnum;

use super::editors::VsCode;
use super::{Scope, chosen_path, claude, find_on_path, user_home};
use crate::settings::Format;

#[derive(Clone, Copy, PartialEq, Eq, Hash, ValueEnum)]
pub enum Agent {
    Claude,
    ClaudeDesktop,
    Codex,
    Gemini,
    Cursor,
    Vscode,
}

impl Agent {
    pub fn id(self) -> String {
        self.to_possible_value().expect("no agent is hidden").get_name().into()
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Claude => "Claude Code",
            Self::ClaudeDesktop => "Claude Desktop",
            Self::Codex => "Codex",
            Self::Gemini => "Gemini CLI",
            Self::Cursor => "Cursor",
            Self::Vscode => "VS Code",
        }
    }

    pub fn is_installed(self) -> Result<bool> {
        if self == Self::Claude {
            return Ok(claude::find()?.is_some());
        }
        let has_settings = self.user_path()?.parent().is_some_and(|folder| folder.is_dir());
        Ok(has_settings || self.command().and_then(find_on_path).is_some())
    }

    fn command(self) -> Option<&'static str> {
        match self {
            Self::Claude => Some("claude"),
            Self::ClaudeDesktop => None,
            Self::Codex => Some("codex"),
            Self::Gemini => Some("gemini"),
            Self::Cursor => Some("cursor"),
            Self::Vscode => Some("code"),
        }
    }

    pub(super) fn where_sought(self) -> String {
        match (self, self.command()) {
            (Self::Claude, _) => {
                "`claude` is not on PATH or in its usual places. CRAFT_CLAUDE_PROGRAM can name it".into()
            }
            (_, Some(command)) => format!("`{command}` is not on PATH, and it has no settings folder"),
            (_, None) => "it has no settings folder. Start it once".into(),
        }
    }

    /// Whether our extension gives this agent the server, so that it must have no entry.
    pub fn has_provider(self) -> Result<bool> {
        Ok(self == Self::Vscode && VsCode::find()?.has_our_extension())
    }

    /// `None` if the agent has no such scope.
    pub fn settings_path(self, scope: &Scope) -> Result<Option<PathBuf>> {
        let Scope::Project(project) = scope else { return self.user_path().map(Some) };
        Ok(match self {
            Self::Claude => Some(project.join(".mcp.json")),
            Self::ClaudeDesktop => None,
            Self::Codex => Some(project.join(".codex").join("config.toml")),
            Self::Gemini => Some(project.join(".gemini").join("settings.json")),
            Self::Cursor => Some(project.join(".cursor").join("mcp.json")),
            Self::Vscode => Some(project.join(".vscode").join("mcp.json")),
        })
    }

    fn user_path(self) -> Result<PathBuf> {
        let home = user_home()?;
        Ok(match self {
            Self::Claude => chosen_path("CLAUDE_CONFIG_DIR").unwrap_or(home).join(".claude.json"),
            Self::ClaudeDesktop => claude_desktop_folder().join("claude_desktop_config.json"),
            Self::Codex => chosen_path("CODEX_HOME").unwrap_or(home.join(".codex")).join("config.toml"),
            Self::Gemini => chosen_path("GEMINI_CLI_HOME").unwrap_or(home).join(".gemini").join("settings.json"),
            Self::Cursor => home.join(".cursor").join("mcp.json"),
            Self::Vscode => VsCode::find()?.profile.join("mcp.json"),
        })
    }

    pub(super) fn format(self) -> Format {
        match self {
            Self::Claude => Format::StrictJson,
            Self::Codex => Format::Toml,
            _ => Format::Json,
        }
    }

    pub(super) fn servers_key(self) -> &'static str {
        match self {
            Self::Codex => "mcp_servers",
            Self::Vscode => "servers",
            _ => "mcpServers",
        }
    }

    /// The options of `stdio` that it needs.
    pub(super) fn options(self) -> &'static [[&'static str; 2]] {
        // Codex ignores list changes. The editors cap their tools below what five open apps offer, and do not
        // start a server in the project's folder.
        const BUILT_IN: [&str; 2] = ["--tools", "builtin"];
        match self {
            Self::Codex => &[BUILT_IN],
            Self::Cursor | Self::Vscode => &[BUILT_IN, ["--workspace", "${workspaceFolder}"]],
            _ => &[],
        }
    }

    /// How its settings name a variable that may be unset. `None` where a shared entry cannot reach the extension's
    /// copy of the program: Codex expands nothing, and in VS Code the extension needs no entry.
    pub(super) fn variable_syntax(self) -> Option<fn(&str) -> String> {
        match self {
            Self::Claude | Self::Gemini => Some(|name| format!("${{{name}:-}}")),
            Self::Cursor => Some(|name| format!("${{env:{name}}}")),
            _ => None,
        }
    }

    /// Whether a project's entry also looks where the extension leaves the program.
    pub fn finds_lasting_copy(self) -> bool {
        self.variable_syntax().is_some()
    }

    pub(super) fn team_advice(self) -> String {
        let needs = match self.finds_lasting_copy() {
            true => "the Craft Gateway extension or `craft-gateway` on PATH",
            false => "`craft-gateway` on PATH",
        };
        let more = match self {
            Self::Claude => "must approve the server when Claude Code asks",
            Self::Cursor => "must enable the server in Cursor's settings",
            Self::Vscode => "should disable this server if they have the Craft Gateway extension",
            _ => "must trust the folder",
        };
        format!("Commit the file. A teammate needs {needs}, and {more}.")
    }
}

fn claude_desktop_folder() -> PathBuf {
    let packaged = dirs::data_local_dir().and_then(|local| packaged_claude_desktop(&local));
    packaged.unwrap_or_else(|| dirs::config_dir().unwrap_or_default().join("Claude"))
}

/// The MSIX build reads a private copy of the roaming folder.
fn packaged_claude_desktop(local_data: &std::path::Path) -> Option<PathBuf> {
    let packages = local_data.join("Packages").read_dir().ok()?.flatten();
    let ours = packages.filter(|package| package.file_name().to_string_lossy().starts_with("Claude_"));
    ours.map(|package| package.path().join("LocalCache").join("Roaming").join("Claude")).find(|folder| folder.is_dir())
}
