//! Claude Code as a child process in stream-json mode. It ends when `Claude` is dropped.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::pin::pin;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use serde_json::json;
use tokio::process::{ChildStderr, ChildStdin, ChildStdout};
use tokio::sync::mpsc;
use tokio::task::AbortHandle;
use tokio::time::timeout;

use super::settings;
use crate::agents::find_claude;
use crate::config::expand;
use crate::contract::{self, RawObject};
use crate::net::lines::{Line, Lines, write_line};
use crate::server::Gateway;
use crate::text::{one_line, random_hex};
use crate::upstream::{Child, OUR_SECRETS, Orphan, keep_last_line};

/// Claude Code fills it into the header, so the token is in neither the command line nor a file.
const TOKEN_VARIABLE: &str = "CRAFT_CHAT_TOKEN";
const LAST_OUTPUT: Duration = Duration::from_millis(500);
const OUTPUTS: usize = 128;
/// The mode is named, so that a workspace's settings cannot turn the prompts off. The chat has no form for the
/// question tool, so the model asks in words.
const FLAGS: &str = "-p --input-format stream-json --output-format stream-json --include-partial-messages \
    --permission-mode default --permission-prompt-tool stdio --disallowedTools AskUserQuestion --strict-mcp-config";

/// All that decides how it is started. When that changes, the next turn starts it again.
#[derive(PartialEq)]
pub struct Launch {
    program: PathBuf,
    args: Vec<String>,
    cwd: PathBuf,
    env: BTreeMap<OsString, OsString>,
}

impl Launch {
    pub fn plan(gateway: &Gateway, folder: &Path) -> Result<Self> {
        let (editor, config) = settings::for_folder(gateway, folder);
        let editor = editor.unwrap_or_default();
        let variables =
            |env: BTreeMap<String, String>| env.into_iter().map(|(name, value)| (name.into(), value.into()));
        let mut env: BTreeMap<OsString, OsString> =
            if editor.env.is_empty() { std::env::vars_os().collect() } else { variables(editor.env).collect() };
        let keys = crate::connections::environment::withheld();
        env.retain(|name, _| !keys.iter().any(|key| name.eq_ignore_ascii_case(key)));
        env.extend(variables(config.env));
        env.retain(|name, _| !OUR_SECRETS.iter().any(|secret| name == secret));
        env.insert(TOKEN_VARIABLE.into(), gateway.access.token().into());

        let path = env.iter().find(|(name, _)| name.eq_ignore_ascii_case("PATH")).map(|(_, path)| path.clone());
        let chosen = editor.binary.or(config.binary).map(|binary| expand(&binary, Path::new("")));
        let program = find_claude(&path.unwrap_or_default(), chosen.as_deref())?.with_context(|| {
            let named = chosen.map(|chosen| format!(" as {}", chosen.display())).unwrap_or_default();
            format!(
                "Claude Code was not found{named}. Install it (`npm install -g @anthropic-ai/claude-code`), or give its \
                full path in the craft.chat.binary setting or as `binary` under [chat] in config.toml"
            )
        })?;
        let cwd = editor.cwd.or(config.cwd).map_or_else(|| folder.to_owned(), |cwd| expand(&cwd, folder));
        ensure!(
            cwd.is_dir(),
            "The chat's working folder {} does not exist. Check craft.chat.workingDirectory, or `cwd` under [chat] in config.toml",
            cwd.display()
        );

        let headers = json!({"Authorization": format!("Bearer ${{{TOKEN_VARIABLE}}}")});
        let craft = json!({"type": "http", "url": gateway.mcp_url(Some(folder)), "headers": headers});
        let mut args: Vec<String> = FLAGS.split_whitespace().map(Into::into).collect();
        // The last flag ends the list that `--mcp-config` takes.
        args.extend(["--mcp-config".into(), json!({"mcpServers": {"craft": craft}}).to_string(), "--verbose".into()]);
        args.extend(if editor.args.is_empty() { config.args } else { editor.args });
        Ok(Self { program, args, cwd, env })
    }
}

pub struct Claude {
    pub launch: Launch,
    pub input: Input,
    output: mpsc::Receiver<Output>,
    task: AbortHandle,
}

pub enum Output {
    Line(Line),
    /// How, and the last line of its stderr.
    Ended {
        how: String,
        last_words: String,
    },
}

impl Claude {
    pub fn start(launch: Launch, session: Option<&str>) -> Result<Self> {
        let mut command = tokio::process::Command::new(&launch.program);
        command.args(session.map(|session| format!("--resume={session}"))).args(&launch.args);
        command.current_dir(&launch.cwd).env_clear().envs(&launch.env);
        let child = Child::start(command, &launch.program.to_string_lossy(), Orphan::Terminated)
            .context("Claude Code did not start")?;
        let ((input, to_write), (read, output)) = (mpsc::channel(1024), mpsc::channel(OUTPUTS));
        let task = tokio::task::spawn_local(pump(child, to_write, read)).abort_handle();
        Ok(Self { launch, input: Input(input), output, task })
    }

    pub fn id(&self) -> tokio::task::Id {
        self.task.id()
    }

    /// All the output that is ready, once there is any.
    pub async fn next(&mut self) -> Option<Vec<Output>> {
        let mut outputs = Vec::new();
        (self.output.recv_many(&mut outputs, OUTPUTS).await > 0).then_some(outputs)
    }
}

impl Drop for Claude {
    fn drop(&mut self) {
        self.task.abort();
    }
}

async fn pump(
    (mut child, mut stdin, stdout, stderr): (Child, ChildStdin, ChildStdout, ChildStderr),
    mut to_write: mpsc::Receiver<String>,
    output: mpsc::Sender<Output>,
) {
    let last_words = RefCell::new(String::new());
    let write = async {
        while let Some(line) = to_write.recv().await {
            _ = write_line(&mut stdin, line.into()).await;
        }
    };
    let read = async {
        let mut lines = Lines::new(stdout);
        while let Ok(Some(line)) = lines.next().await {
            _ = output.send(Output::Line(line)).await;
        }
    };
    let mut read = pin!(async { tokio::join!(read, keep_last_line(stderr, &last_words)) });
    tokio::select! {
        _ = &mut read => {}
        () = write => {}
        // What it started may keep its pipes open.
        () = child.exited() => drop(timeout(LAST_OUTPUT, &mut read).await),
    }
    let how = child.ending().await;
    let last_words = one_line(&last_words.borrow(), 300);
    _ = output.send(Output::Ended { how, last_words }).await;
}

/// Claude Code's stdin. If it has stopped reading, lines are dropped, and Stop ends it.
#[derive(Clone)]
pub struct Input(mpsc::Sender<String>);

impl Input {
    pub fn prompt(&self, text: &str) {
        self.send(json!({"type": "user", "message": {"role": "user", "content": text}}));
    }

    pub fn interrupt(&self) {
        self.send(
            json!({"type": "control_request", "request_id": random_hex::<8>(), "request": {"subtype": "interrupt"}}),
        );
    }

    /// The arguments go back as the bytes that the person was shown.
    pub fn allow(&self, id: &str, input: &RawObject) {
        self.respond(id, &format!(r#"{{"behavior":"allow","updatedInput":{}}}"#, contract::to_json(input)));
    }

    pub fn deny(&self, id: &str, message: &str) {
        self.respond(id, &json!({"behavior": "deny", "message": message}).to_string());
    }

    pub fn refuse(&self, id: &str) {
        let response = json!({"subtype": "error", "request_id": id, "error": "The chat does not take this request."});
        self.send(json!({"type": "control_response", "response": response}));
    }

    fn respond(&self, id: &str, decision: &str) {
        let response = format!(r#"{{"subtype":"success","request_id":{},"response":{decision}}}"#, json!(id));
        self.send(format!(r#"{{"type":"control_response","response":{response}}}"#));
    }

    fn send(&self, line: impl ToString) {
        _ = self.0.try_send(line.to_string());
    }
}
