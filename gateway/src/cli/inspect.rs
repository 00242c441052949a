//! The commands about the gateway itself: `status`, `stop`, `forget`, `token` and `window`.

use anyhow::{Result, ensure};
use tokio::time::{Instant, sleep};

use super::client::Client;
use super::start::{POLL, START_TIME, find_or_start};
use super::{print, use_apps};
use crate::apps::directory::settings_from_environment;
use crate::apps::workspace::to_text;
use crate::contract::{self, ControlRequest, Forgotten, GatewayStatus, Stopped, Token, WindowAccess};
use crate::home::{Home, Secret, program};

pub async fn status(home: &Home, json: bool) -> Result<()> {
    let status: GatewayStatus = Client::require(home).await?.control(&ControlRequest::StatusRequest).await?;
    if json {
        print(contract::to_json(&status));
        return Ok(());
    }
    let mode = if status.detached { "in the background" } else { "in a terminal" };
    print(format!("craft-gateway {} runs {mode} as process {}.", status.version, status.pid));
    print(format!("MCP: {}\nCalls running: {}", status.mcp_url, status.calls));
    status.notice.into_iter().for_each(print);
    if !status.apps.is_empty() {
        print("\nApps with no panel:");
        use_apps::print_apps(&status.apps);
    }
    if status.windows.is_empty() {
        print("\nNo window is open. `craft-gateway open` opens the workbench.");
    }
    for window in status.windows {
        let folders = if window.folders.is_empty() { "no folder".into() } else { window.folders.join(", ") };
        print(format!("\nWindow: {} on {folders}{}", window.name, if window.awake { "" } else { " (asleep)" }));
        window.notice.into_iter().for_each(print);
        use_apps::print_apps(&window.apps);
    }
    Ok(())
}

pub async fn stop(home: &Home, json: bool) -> Result<()> {
    let client = Client::find(home).await?;
    if let Some(client) = &client {
        let stopped = client.control::<GatewayStatus>(&ControlRequest::StopRequest).await?.pid;
        let has_successor = async || {
            let status = Client::require(home).await?.control::<GatewayStatus>(&ControlRequest::StatusRequest).await?;
            anyhow::Ok(status.pid != stopped)
        };
        // The lock is the last thing that it lets go of.
        let deadline = Instant::now() + START_TIME;
        while home.try_lock("gateway")?.is_none() && !has_successor().await.unwrap_or(false) {
            ensure!(Instant::now() < deadline, "the gateway was asked to stop, but has not ended");
            sleep(POLL).await;
        }
    }
    match (json, client.is_some()) {
        (true, stopped) => print(contract::to_json(&Stopped { stopped })),
        (false, true) => print("Stopped the gateway."),
        (false, false) => print("The gateway was not running."),
    }
    Ok(())
}

pub async fn forget(home: &Home, json: bool) -> Result<()> {
    find_or_start(home, None).await?.control::<GatewayStatus>(&ControlRequest::ForgetRequest).await?;
    print(if json { contract::to_json(&Forgotten { forgotten: true }) } else { "Each app will ask again.".into() });
    Ok(())
}

pub async fn token(home: &Home, renew: bool, json: bool) -> Result<()> {
    let token = match (Client::find(home).await?, settings_from_environment().mcp_token) {
        (Some(client), _) => client.token(renew).await?,
        (None, Some(fixed)) if !renew => fixed,
        (None, _) => {
            let _starting = home.lock("start")?;
            if renew { home.renew(Secret::McpToken)? } else { home.secret_or_new(Secret::McpToken)? }
        }
    };
    print(if json { contract::to_json(&Token { token }) } else { token });
    Ok(())
}

pub async fn window(home: &Home, port: Option<u16>, may_start: bool) -> Result<()> {
    let client = if may_start { find_or_start(home, port).await? } else { Client::require(home).await? };
    let token = client.token(false).await?;
    let program = to_text(&program::path(home));
    print(contract::to_json(&WindowAccess {
        port: client.port.into(),
        key: client.key,
        token,
        program,
        home: to_text(home.path()),
    }));
    Ok(())
}
