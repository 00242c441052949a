//! Playwright MCP as a command app: one browser that the person signs in to and every agent shares. It is driven over a
//! pipe, and its profile lies in `CRAFT_HOME`.

use std::path::{Path, PathBuf};
use std::process::Stdio;

use anyhow::{Context, Result, ensure};
use serde_json::{Map, Value, json};

use crate::agents::find_on_path;
use crate::apps::workspace::to_text;
use crate::config::{self, Config};
use crate::connections::environment;
use crate::contract::ToolPolicy;
use crate::home::{Flush, Home, State, read_text, write_atomic};
use crate::oversight::policy;
use crate::text::one_line;

pub const APP: &str = "playwright";
const PACKAGE: &str = "@playwright/mcp@0.0.88";
/// It runs an agent's code in Playwright's own process, which is as good as a shell.
const RUNS_CODE: &str = "playwright_browser_run_code*";
const DISPLAYS: [&str; 2] = ["DISPLAY", "WAYLAND_DISPLAY"];

#[derive(clap::Args, Default)]
pub struct Setup {
    /// The browser's program. By default Chromium or Chrome is looked for
    #[arg(long, value_name = "PATH")]
    browser: Option<PathBuf>,
    /// The cli.js of your own copy of @playwright/mcp. By default npm installs one in CRAFT_HOME
    #[arg(long, value_name = "PATH")]
    playwright: Option<PathBuf>,
    /// Show no window. Nobody can sign in by hand then
    #[arg(long)]
    pub headless: bool,
}

pub fn has_display() -> bool {
    cfg!(any(windows, target_os = "macos")) || DISPLAYS.into_iter().any(|name| variable(name).is_some())
}

fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.is_empty())
}

/// Adds the app. One that is there keeps its command, unless `setup` names a program.
pub async fn add(home: &Home, setup: &Setup) -> Result<()> {
    let folder = home.path().join(APP);
    let config_path = config::path(home);
    let config = Config::parse(&read_text(&config_path)?.unwrap_or_default(), home).map_err(anyhow::Error::msg)?;
    let profile = format!("--user-data-dir={}", folder.join("profile").display());
    let present = config.servers.iter().find(|server| server.id == APP).map(|server| &server.command.words);
    let is_foreign =
        present.is_some_and(|words| !words.contains(&profile)) || config.apps.iter().any(|app| app.id == APP);
    ensure!(!is_foreign, "{} has another app named {APP}; rename or remove it first", config_path.display());

    // `CRAFT_HOME` may itself be inside a repository.
    write_atomic(&folder.join(".gitignore"), b"*\n", Flush::Later)?;
    std::fs::create_dir_all(folder.join("files"))?;
    let mut command = match present.filter(|_| setup.browser.is_none() && setup.playwright.is_none()) {
        Some(words) => words.clone(),
        None => command(home, &folder, setup, profile).await?,
    };
    command.retain(|word| word != "--headless");
    command.extend(setup.headless.then(|| "--headless".into()));
    if present.is_none() && config.policy.of(&[RUNS_CODE]) == ToolPolicy::Allow {
        policy::change(home, RUNS_CODE, Some(ToolPolicy::Ask))?;
    }
    config::edit::entry(home, "apps", APP, |present| {
        let mut entry: Map<_, _> = present.and_then(Value::as_object).cloned().unwrap_or_default();
        entry.entry("title").or_insert("Signed-in browser".into());
        entry.insert("command".into(), command.into());
        entry.entry("cwd").or_insert(to_text(&folder.join("files")).into());
        // The gateway may have been started where there was no display.
        for name in DISPLAYS.into_iter().chain(["XAUTHORITY", "XDG_RUNTIME_DIR"]).filter(|_| !setup.headless) {
            variable(name).inspect(|value| entry.entry("env").or_insert(json!({}))[name] = json!(value));
        }
        Ok(Some(entry))
    })
}

async fn command(home: &Home, folder: &Path, setup: &Setup, profile: String) -> Result<Vec<String>> {
    let browser = crate::check::find_browser(setup.browser.as_deref())?;
    let node = find_on_path("node").context("Playwright MCP needs Node.js 20 or later on the PATH")?;
    let script = match &setup.playwright {
        Some(script) => std::path::absolute(script)?,
        None => install(home, folder).await?,
    };
    ensure!(script.is_file(), "{} is not a file", script.display());
    let mut words = vec![to_text(&node), to_text(&script), profile, "--file-paths=absolute".into()];
    words.push(format!("--executable-path={}", std::path::absolute(browser)?.display()));
    // Without this, Chromium drops the cookies that have no expiry, as those of many sign-ins do. It brings back the
    // tabs too, so Playwright's blank one would add a tab at every start.
    let launch = json!({"args": ["--restore-last-session"], "ignoreDefaultArgs": ["about:blank"]});
    // Playwright would save each action's snapshot to a file outside the workspace.
    let options = json!({"browser": {"launchOptions": launch}, "snapshot": {"mode": "none"}});
    write_atomic(&folder.join("options.json"), options.to_string().as_bytes(), Flush::Now)?;
    words.push(format!("--config={}", folder.join("options.json").display()));
    // As root, Chromium refuses to start with its sandbox.
    #[cfg(unix)]
    words.push(if rustix::process::geteuid().is_root() { "--no-sandbox" } else { "--sandbox" }.into());
    Ok(words)
}

async fn install(home: &Home, folder: &Path) -> Result<PathBuf> {
    let npm = find_on_path("npm").context("npm is not on the PATH; install it, or give your copy with --playwright")?;
    let mut command = tokio::process::Command::new(npm);
    command.args(["install", "--save-exact", "--ignore-scripts", "--no-audit", "--no-fund", "--prefix=.", PACKAGE]);
    environment::withhold_all(&State::load(home)?.get());
    environment::withheld().iter().for_each(|name| _ = command.env_remove(name));
    let output = command.current_dir(folder).stdin(Stdio::null()).output().await.context("cannot start npm")?;
    let said = one_line(&String::from_utf8_lossy(&output.stderr), 400);
    ensure!(output.status.success(), "npm could not install {PACKAGE}: {said}");
    Ok(folder.join("node_modules/@playwright/mcp/cli.js"))
}
