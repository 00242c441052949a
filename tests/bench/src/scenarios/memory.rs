//! Resident memory: once the tools are listed, and at its highest over the whole round.

use anyhow::Result;

use super::{Figures, Metric};
use crate::subject::Running;

pub const IDLE: Metric = Metric { key: "idleMiB", heading: "idle MiB", more_is_better: false, goal: 2.0 };
pub const PEAK: Metric = Metric { key: "peakMiB", heading: "peak MiB", more_is_better: false, goal: 2.0 };

pub fn idle(running: &Running, figures: &mut Figures) -> Result<()> {
    record(running, figures, IDLE, "VmRSS")
}

pub fn peak(running: &Running, figures: &mut Figures) -> Result<()> {
    record(running, figures, PEAK, "VmHWM")
}

fn record(running: &Running, figures: &mut Figures, metric: Metric, field: &str) -> Result<()> {
    if let Some(process) = &running.process {
        figures.push((metric, process.mebibytes(field)?));
    }
    Ok(())
}
