//! The merged list of 300 tools, one request at a time.

use std::collections::HashMap;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use super::{Figures, Metric, median_time, milliseconds};
use crate::{interfaces::http::Client, upstream::tools};

pub const TIME: Metric = Metric { key: "listMillis", heading: "list of 300, ms", more_is_better: false, goal: 10.0 };

/// Checking a list takes milliseconds, in which the subject's core falls asleep. Waking it takes longer than a fast
/// subject's answer, so the lists are asked for back to back, as the calls are, and checked in batches.
const BATCH: usize = 5;

pub async fn measure(client: &mut Client, figures: &mut Figures) -> Result<()> {
    let mut unchecked = Vec::new();
    let time = median_time(200, async |_| {
        let reply = client.request("tools/list", "{}").await?;
        let took = milliseconds(reply.took);
        unchecked.push(reply);
        if unchecked.len() == BATCH {
            unchecked.drain(..).try_for_each(|reply| check(&reply.result()?))?;
        }
        Ok(took)
    });
    figures.push((TIME, time.await?));
    unchecked.into_iter().try_for_each(|reply| check(&reply.result()?))
}

/// A subject may add tools of its own, and words to a description. It may not lose anything that an agent needs.
pub fn check(result: &Value) -> Result<()> {
    let listed = result["tools"].as_array().context("the result holds no tools")?;
    let listed: HashMap<_, _> = listed.iter().map(|tool| (tool["name"].as_str(), tool)).collect();
    for tool in tools::MERGED_LIST.iter() {
        let name = &tool["name"];
        let found = listed.get(&name.as_str()).with_context(|| format!("the list lacks {name}"))?;
        let descriptions = found["description"].as_str().zip(tool["description"].as_str());
        ensure!(descriptions.is_some_and(|(found, own)| found.contains(own)), "{name} lost its description");
        ensure!(found["inputSchema"] == tool["inputSchema"], "{name} has another schema: {}", found["inputSchema"]);
    }
    Ok(())
}
