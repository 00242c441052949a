//! What is measured, and how each is started: in a throwaway home, with an emptied environment.

use std::{
    env,
    fs::{self, File},
    net::{Ipv4Addr, TcpListener},
    path::{Path, PathBuf},
    process::{Command, Stdio},
    time::Instant,
};

use anyhow::Result;
use clap::ValueEnum;
use tempfile::TempDir;

use crate::{
    interfaces::http::Endpoint,
    process::Process,
    upstream::{
        Upstream,
        tools::{APPS, MERGED},
    },
};

/// Every subject is sent this token, so that all requests are the same size. Only ours checks it.
pub const TOKEN: &str = "benchmark-token-0123456789abcdef0123456789abcdef";
const LOG: &str = "output.log";

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, ValueEnum)]
pub enum Kind {
    /// No gateway: the floor that the stand-in and the load generator set.
    Direct,
    /// The least that can stand in between: it copies bytes and reads none. Only in `http`.
    Copier,
    /// An aggregator on the official TypeScript SDK.
    Node,
    /// The crate of that name, if it is on PATH.
    McpProxy,
    /// Craft Gateway.
    Ours,
}

impl Kind {
    pub const PEERS: [Self; 2] = [Self::Node, Self::McpProxy];

    pub fn title(self) -> &'static str {
        match self {
            Self::Direct => "No gateway",
            Self::Copier => "a proxy that only copies bytes",
            Self::Node => "Node baseline",
            Self::McpProxy => "mcp-proxy",
            Self::Ours => "Craft Gateway",
        }
    }

    /// Its name in `--only` and in the JSON report.
    pub fn key(self) -> String {
        self.to_possible_value().expect("no kind is hidden").get_name().to_owned()
    }
}

pub struct Subject {
    pub kind: Kind,
    program: Option<PathBuf>,
}

pub struct Running {
    pub endpoint: Endpoint,
    /// `None` when there is no gateway.
    pub process: Option<Process>,
    pub spawned: Instant,
    /// Its program, if it is ours.
    pub gateway: Option<PathBuf>,
    folder: TempDir,
}

impl Subject {
    /// Finds the subject's program, or says how to get it.
    pub fn find(kind: Kind, gateway: &Path) -> Result<Self, &'static str> {
        let program = match kind {
            Kind::Direct => None,
            Kind::Copier => env::current_exe().ok(),
            Kind::Node => Some(on_path("node").ok_or("install Node.js")?),
            Kind::McpProxy => Some(on_path("mcp-proxy").ok_or(
                "it is not on PATH; install it with `cargo install mcp-proxy --version 0.6.0 --no-default-features`",
            )?),
            Kind::Ours => Some(gateway.is_file().then(|| gateway.to_owned()).ok_or("run `cargo build --release`")?),
        };
        Ok(Self { kind, program })
    }

    pub fn start(&self, upstream: &Upstream) -> Result<Running> {
        let folder = tempfile::Builder::new().prefix("craft-bench-").tempdir()?;
        let Some(program) = &self.program else {
            let endpoint = Endpoint { port: upstream.port, path: Upstream::path(MERGED), token: TOKEN };
            return Ok(Running { endpoint, process: None, spawned: Instant::now(), gateway: None, folder });
        };
        let project = folder.path().join("project");
        fs::create_dir(folder.path().join("home"))?;
        fs::create_dir(&project)?;
        let log = File::create(folder.path().join(LOG))?;
        let port = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?.local_addr()?.port();

        let mut command = confined(program, folder.path());
        command.stdin(Stdio::null()).stdout(log.try_clone()?).stderr(log).env("CRAFT_MCP_TOKEN", TOKEN);
        let path = if self.kind == Kind::McpProxy {
            fs::write(project.join("proxy.toml"), proxy_config(port, upstream))?;
            "/".to_owned()
        } else if self.kind == Kind::Copier {
            command.args(["--copy-between", &port.to_string(), &upstream.port.to_string()]);
            Upstream::path(MERGED)
        } else {
            let script = concat!(env!("CARGO_MANIFEST_DIR"), "/node-baseline.mjs");
            command.arg(if self.kind == Kind::Node { script } else { "serve" }).args(["--port", &port.to_string()]);
            for app in APPS {
                command.args(["--attach", &format!("{app}={}", upstream.url(app))]);
            }
            "/mcp".to_owned()
        };
        let endpoint = Endpoint { port, path, token: TOKEN };
        let gateway = (self.kind == Kind::Ours).then(|| program.clone());
        let spawned = Instant::now();
        Ok(Running { endpoint, process: Some(Process::spawn(&mut command)?), spawned, gateway, folder })
    }
}

impl Running {
    /// A command in the subject's home.
    pub fn beside(&self, program: &Path) -> Command {
        confined(program, self.folder.path())
    }

    pub fn last_output(&self) -> String {
        let log = fs::read_to_string(self.folder.path().join(LOG)).unwrap_or_default();
        let lines: Vec<_> = log.lines().collect();
        lines[lines.len().saturating_sub(10)..].join("\n")
    }
}

fn confined(program: &Path, folder: &Path) -> Command {
    let mut command = Command::new(program);
    command.current_dir(folder.join("project"));
    command.env_clear().env("HOME", folder.join("home")).env("CRAFT_HOME", folder.join("craft"));
    command
}

/// Without a log level, mcp-proxy logs every call, which no other subject does.
fn proxy_config(port: u16, upstream: &Upstream) -> String {
    let backends =
        APPS.map(|app| format!("[[backends]]\nname = '{app}'\ntransport = 'http'\nurl = '{}'\n", upstream.url(app)));
    format!(
        "[proxy]\nname = 'bench'\nseparator = '_'\n[proxy.listen]\nhost = '127.0.0.1'\nport = {port}\n\
         [observability]\nlog_level = 'warn'\n{}",
        backends.concat()
    )
}

pub fn on_path(name: &str) -> Option<PathBuf> {
    env::split_paths(&env::var_os("PATH")?).map(|folder| folder.join(name)).find(|path| path.is_file())
}
