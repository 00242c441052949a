//! From spawning a subject until a tool list shows every app's tools.

use std::time::Duration;

use anyhow::{Result, ensure};

use super::{Figures, Metric, list, milliseconds};
use crate::{interfaces::http::Client, subject::Running};

pub const TIME: Metric = Metric { key: "startMillis", heading: "start, ms", more_is_better: false, goal: 3.0 };

const POLL: Duration = Duration::from_micros(250);
const LIMIT: Duration = Duration::from_secs(20);

/// Gives the session that saw the whole list.
pub async fn measure(running: &Running, figures: &mut Figures) -> Result<Client> {
    let mut client = loop {
        match Client::open(&running.endpoint).await {
            Ok(client) => break client,
            Err(cause) => pause(running, cause)?,
        }
    };
    loop {
        let reply = client.request("tools/list", "{}").await?;
        let took = milliseconds(running.spawned.elapsed());
        match list::check(&reply.result()?) {
            Ok(()) => {
                figures.extend(running.process.is_some().then_some((TIME, took)));
                return Ok(client);
            }
            Err(cause) => pause(running, cause)?,
        }
    }
}

/// Waits before the next try, or gives up with the last `cause`.
fn pause(running: &Running, cause: anyhow::Error) -> Result<()> {
    if let Some(process) = &running.process {
        ensure!(!process.has_ended()?, "it ended while starting");
    }
    ensure!(running.spawned.elapsed() < LIMIT, "it was not ready after {LIMIT:?}: {cause:#}");
    // Tokio's timer counts whole milliseconds, which is too coarse, and nothing else needs this thread now.
    std::thread::sleep(POLL);
    Ok(())
}
