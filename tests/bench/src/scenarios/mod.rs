//! What is measured. A new scenario is a file with its metrics, a line in `run_all` and an entry in `COLUMNS`.

mod calls;
mod image;
mod list;
mod memory;
mod start;

use anyhow::{Result, ensure};
use serde_json::Value;

use crate::{interfaces::http::Client, report::median, subject::Running, upstream::tools::APPS, window::Window};

pub const COLUMNS: &[Metric] =
    &[calls::CPU, calls::RATE, image::TIME, list::TIME, memory::IDLE, memory::PEAK, start::TIME];

#[derive(Clone, Copy)]
pub struct Metric {
    /// Its name in the JSON report.
    pub key: &'static str,
    pub heading: &'static str,
    pub more_is_better: bool,
    /// The lead over the better peer that we aim for.
    pub goal: f64,
}

pub type Figures = Vec<(Metric, f64)>;

/// One round of one subject.
pub async fn run_all(running: &Running) -> Result<Figures> {
    let mut figures = Figures::new();
    let mut client = start::measure(running, &mut figures).await?;
    let mut window = Window::link(running).await?;
    memory::idle(running, &mut figures)?;
    calls::measure(running, &client, &mut figures).await?;
    // A server may have closed the first connection while it was idle.
    client = client.another().await?;
    list::measure(&mut client, &mut figures).await?;
    image::measure(&mut client, &mut figures).await?;
    if let Some(window) = &mut window {
        window.await_thumbnail().await?;
    }
    memory::peak(running, &mut figures)?;
    Ok(figures)
}

/// A session, once the subject lists every tool.
pub async fn ready(running: &Running) -> Result<Client> {
    start::measure(running, &mut Figures::new()).await
}

/// Calls `tool` of the app whose turn it is, with a text that no other call has. Gives the result, checked to be that
/// app's answer to that text, and the milliseconds that it took to arrive.
async fn checked_call(client: &mut Client, tool: &str, number: usize) -> Result<(Value, f64)> {
    let app = APPS[number % APPS.len()];
    let params = format!(r#"{{"name":"{app}_{tool}","arguments":{{"text":"call {number}"}}}}"#);
    let reply = client.request("tools/call", &params).await?;
    let took = milliseconds(reply.took);
    let result = reply.result()?;
    let is_right = result["content"][0]["text"] == format!("{app}:call {number}") && result["isError"] != true;
    ensure!(is_right, "{params} got {:.300}", result.to_string());
    Ok((result, took))
}

/// The median of `count` timings, after a quarter as many to warm up.
pub async fn median_time(count: usize, mut timed: impl AsyncFnMut(usize) -> Result<f64>) -> Result<f64> {
    let warm_up = count / 4;
    let mut times = Vec::new();
    for number in 0..warm_up + count {
        times.push(timed(number).await?);
    }
    Ok(median(&times[warm_up..]))
}

pub fn milliseconds(duration: std::time::Duration) -> f64 {
    duration.as_secs_f64() * 1e3
}
