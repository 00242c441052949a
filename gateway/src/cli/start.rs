//! Whoever needs the gateway first starts it, detached. A newer executable replaces an older gateway.

use std::process::Stdio;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use tokio::process::{Child, Command};
use tokio::time::{Instant, sleep};

use super::client::Client;
use crate::connections::environment;
use crate::contract::{self, ControlRequest, GatewayStatus};
use crate::home::{self, Home, State, program};

pub const START_TIME: Duration = Duration::from_secs(20);
pub const POLL: Duration = Duration::from_millis(5);

pub async fn find_or_start(home: &Home, port: Option<u16>) -> Result<Client> {
    let deadline = Instant::now() + START_TIME;
    // Ten windows that start together take turns at this lock, and nine find the first one's gateway.
    let mut turn = None;
    let mut child: Option<Child> = None;
    loop {
        if let Some(client) = Client::find(home).await? {
            if !makes_way(home, &client).await? || Instant::now() > deadline {
                let (theirs, ours) = (&client.health.craft, crate::version());
                let fits = client.health.contract == contract::VERSION;
                ensure!(
                    fits,
                    "the running gateway ({theirs}) and this one ({ours}) do not fit. Upgrade the older, then run `craft-gateway stop`"
                );
                return Ok(client);
            }
        } else if turn.is_none() {
            turn = home.try_lock("start")?;
            if turn.is_some() {
                continue;
            }
        } else if let Some(mut started) = child.take() {
            match started.try_wait()? {
                Some(status) if !status.success() => {
                    let said = String::from_utf8_lossy(&started.wait_with_output().await?.stderr).into_owned();
                    bail!("the gateway did not start: {}", said.trim().trim_start_matches("error: "));
                }
                Some(_) => {}
                None => child = Some(started),
            }
        } else {
            child = Some(spawn(home, port)?);
        }
        ensure!(Instant::now() < deadline, "the gateway does not answer; see {}", home::log::path(home).display());
        sleep(POLL).await;
    }
}

/// Asks an older gateway to retire. Returns whether it is leaving now; if it is busy, it serves until it is not.
async fn makes_way(home: &Home, client: &Client) -> Result<bool> {
    if !program::is_older_than_ours(&client.health.craft) {
        return Ok(false);
    }
    program::install(home)?;
    let status = client.control::<GatewayStatus>(&ControlRequest::RetireRequest).await;
    Ok(status.map_or(true, |status| status.detached && status.calls == 0))
}

fn spawn(home: &Home, port: Option<u16>) -> Result<Child> {
    let program = program::install(home)?;
    let mut command = Command::new(&program);
    command.args(["serve", "--detached"]).args(port.map(|port| format!("--port={port}")));
    command.env("CRAFT_HOME", home.path()).current_dir(home.path());
    // It is handed the keys instead, so that nothing which it starts can inherit them.
    environment::withhold_all(&State::load(home)?.get());
    environment::withheld().iter().for_each(|name| _ = command.env_remove(name));
    command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::piped());
    // Out of reach of the signals that end its starter.
    #[cfg(unix)]
    let child = command.process_group(0).spawn();
    #[cfg(windows)]
    let child = crate::win32::spawn_detached(&mut command);
    child.with_context(|| format!("cannot start {}", program.display()))
}
