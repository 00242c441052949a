//! `serve`: be the gateway, or join the one that is running and take over if it dies.

use std::path::PathBuf;
use std::pin::pin;

use anyhow::{Context, Result, anyhow, ensure};
use tokio::time::{Instant, sleep};

use super::client::Client;
use super::start::{POLL, START_TIME};
use super::{print, use_apps};
use crate::apps::directory::settings_from_environment;
use crate::apps::workspace;
use crate::contract::{Attachment, ControlRequest, JoinRequest};
use crate::home::Home;
use crate::server::Server;
use crate::server::access::local_url;

#[derive(clap::Args, Default)]
pub struct Options {
    /// The port; 0 takes any free one. It is remembered [default: the last one used, at first 47811]
    #[arg(long)]
    pub port: Option<u16>,
    /// Add an app by its MCP URL, with no panel
    #[arg(long, value_name = "NAME=URL")]
    pub attach: Vec<String>,
    /// The workbench's workspace [default: the current folder, unless it is a home or root folder]
    #[arg(long, value_name = "DIR")]
    pub workspace: Option<PathBuf>,
    /// Open the workbench in a browser
    #[arg(long)]
    pub open: bool,
    #[arg(long, hide = true)]
    pub detached: bool,
}

pub async fn run(home: &Home, mut options: Options) -> Result<()> {
    // Not parsed by clap, whose errors would repeat the URL.
    let attachment = |text: &String| {
        let (app, url) =
            text.split_once('=').filter(|(app, _)| !app.contains("://")).context("--attach takes NAME=URL")?;
        Ok(Attachment { app: app.into(), url: url.into() })
    };
    let attach = options.attach.iter().map(attachment).collect::<Result<Vec<_>>>()?;
    let workspace = match &options.workspace {
        Some(given) => {
            let folder = dunce::canonicalize(given).ok().filter(|folder| folder.is_dir());
            Some(folder.with_context(|| format!("--workspace {} is not a folder", given.display()))?)
        }
        None => current_project().filter(|_| !options.detached),
    };

    let mut interrupted = pin!(interrupted()?);
    let mut deadline = Instant::now() + START_TIME;
    loop {
        if let Some(lock) = home.try_lock("gateway")? {
            return host(
                Server::bind(home, lock, options.port, options.detached)?,
                &options,
                &attach,
                workspace,
                interrupted,
            )
            .await;
        }
        if let Some(client) = Client::find(home).await? {
            let was_stopped = tokio::select! {
                was_stopped = join(&client, &options, &attach, workspace.as_ref()), if !options.detached => was_stopped?,
                () = &mut interrupted, if !options.detached => true,
                else => true,
            };
            if was_stopped {
                return Ok(());
            }
            // Clients know the gateway by the port that it had.
            (options.port, options.open) = (None, false);
            deadline = Instant::now() + START_TIME;
        }
        ensure!(
            Instant::now() < deadline,
            "another gateway holds {} but does not answer; end that process",
            home.path().display()
        );
        sleep(POLL).await;
    }
}

pub fn current_project() -> Option<PathBuf> {
    dunce::canonicalize(".").ok().filter(|folder| workspace::is_project(folder))
}

async fn host(
    server: Server,
    options: &Options,
    attach: &[Attachment],
    workspace: Option<PathBuf>,
    interrupted: impl Future<Output = ()>,
) -> Result<()> {
    let gateway = server.gateway;
    gateway.apps.attach(gateway, attach).map_err(|cause| anyhow!(cause))?;
    crate::files::allow_workbench(gateway, workspace.as_deref());
    gateway.apps.serve(workspace.clone(), settings_from_environment());
    let announce = async {
        gateway.apps.settled().await;
        announce(gateway.port, &gateway.workbench.url(workspace.clone(), false));
        gateway.config.fault().inspect(|fault| eprintln!("warning: {fault}"));
        if options.open && !gateway.workbench.launch(workspace) {
            eprintln!("No browser can be shown from here. Open the workbench's address yourself.");
        }
    };
    tokio::join!(biased; server.run(interrupted), announce);
    Ok(())
}

/// Returns whether a person stopped the gateway.
async fn join(client: &Client, options: &Options, attach: &[Attachment], workspace: Option<&PathBuf>) -> Result<bool> {
    let folder = workspace.map(|folder| workspace::to_text(folder));
    let request = JoinRequest { attach: attach.into(), settings: settings_from_environment(), workspace: folder };
    let mut held = match client.begin(&ControlRequest::JoinRequest(request)).await {
        Ok(held) => held,
        Err(error) if error.is::<super::client::Gone>() => return Ok(false),
        Err(error) => return Err(error),
    };
    eprintln!("Joined the gateway that is running on port {}.", client.port);
    if let Ok(url) = use_apps::workbench_url(client, workspace, options.open).await {
        announce(client.port, &url);
    }
    Ok(held.read(64).await.is_ok_and(|said| !said.is_empty()))
}

fn announce(port: u16, workbench_url: &str) {
    print(format!("MCP: {}\nWorkbench: {workbench_url}", local_url(port, "/mcp")));
}

#[cfg(unix)]
pub(super) fn interrupted() -> Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
pub(super) fn interrupted() -> Result<impl Future<Output = ()>> {
    Ok(async { _ = tokio::signal::ctrl_c().await })
}
