//! Small calls, 32 in flight, spread over the apps.

use std::{
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
    time::{Duration, Instant},
};

use anyhow::Result;
use tokio::task::JoinSet;

use super::{Figures, Metric, checked_call};
use crate::{interfaces::http::Client, process::Process, subject::Running, upstream::tools::ECHO};

pub const CPU: Metric = Metric { key: "cpuMicros", heading: "CPU µs a call", more_is_better: false, goal: 2.5 };
pub const RATE: Metric = Metric { key: "callsPerSecond", heading: "calls/s at 32", more_is_better: true, goal: 2.0 };

const IN_FLIGHT: usize = 32;
/// A count, not a time, because a JIT compiler warms by calls.
const WARM_UP_CALLS: usize = 4_000;
const SPAN: Duration = Duration::from_secs(2);

static NEXT_NUMBER: AtomicUsize = AtomicUsize::new(0);

pub async fn measure(running: &Running, session: &Client, figures: &mut Figures) -> Result<()> {
    let mut clients = Vec::new();
    for _ in 0..IN_FLIGHT {
        clients.push(session.another().await?);
    }
    load(&mut clients, |calls| calls < WARM_UP_CALLS).await?;

    let cpu_time = || running.process.as_ref().map(Process::cpu_time).transpose();
    let (cpu_before, began) = (cpu_time()?, Instant::now());
    let calls = load(&mut clients, move |_| began.elapsed() < SPAN).await? as f64;
    figures.push((RATE, calls / began.elapsed().as_secs_f64()));
    figures
        .extend(cpu_time()?.zip(cpu_before).map(|(after, before)| (CPU, (after - before).as_secs_f64() * 1e6 / calls)));
    Ok(())
}

/// Keeps every client busy while `go_on` holds for the number of calls begun, and gives that number.
async fn load(clients: &mut Vec<Client>, go_on: impl Fn(usize) -> bool + Copy + Send + 'static) -> Result<usize> {
    let first = NEXT_NUMBER.load(Relaxed);
    let begun = move || NEXT_NUMBER.load(Relaxed) - first;
    let mut workers = JoinSet::new();
    for mut client in clients.drain(..) {
        workers.spawn(async move {
            while go_on(begun()) {
                checked_call(&mut client, ECHO, NEXT_NUMBER.fetch_add(1, Relaxed)).await?;
            }
            anyhow::Ok(client)
        });
    }
    while let Some(client) = workers.join_next().await {
        clients.push(client??);
    }
    Ok(begun())
}
