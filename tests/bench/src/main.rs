//! Measures the gateway beside its peers, on Linux. Run it with `tests/benchmark`.
//!
//! One stand-in `upstream` process serves five apps. In each round, every `subject` is started afresh in front of it
//! and put through the same `scenarios`, which reach it through `interfaces`. The `report` gives the medians.

mod interfaces;
mod process;
mod report;
mod scenarios;
mod subject;
mod upstream;

use std::{path::PathBuf, sync::LazyLock, time::Duration};

use anyhow::{Context, Result, ensure};
use clap::{Parser, ValueEnum};

use crate::{
    report::Report,
    subject::{Kind, Subject},
    upstream::Upstream,
};

/// A subject that hangs fails the run instead of stalling it.
const ROUND_LIMIT: Duration = Duration::from_secs(120);

/// Measures the gateway beside its peers, with every answer checked.
#[derive(Parser)]
#[command(name = "benchmark", bin_name = "tests/benchmark")]
struct Options {
    /// How many times each subject is started and measured.
    #[arg(long, default_value_t = 4, value_parser = clap::value_parser!(u8).range(1..))]
    rounds: u8,
    /// Measure only these subjects (a comma list).
    #[arg(long, value_name = "SUBJECTS", value_delimiter = ',')]
    only: Vec<Kind>,
    /// Measure this gateway binary instead of a fresh release build.
    #[arg(long, value_name = "PATH")]
    gateway: Option<PathBuf>,
    /// Print JSON, with every round's figures, instead of Markdown.
    #[arg(long)]
    json: bool,
    #[arg(long, hide = true)]
    serve_upstream: bool,
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let options = Options::parse();
    if options.serve_upstream {
        return upstream::serve().await;
    }
    ensure!(cfg!(target_os = "linux"), "the benchmark reads CPU time and memory from /proc, so it needs Linux");

    let gateway = match options.gateway {
        Some(path) => path.canonicalize().with_context(|| format!("no gateway at {}", path.display()))?,
        None => std::env::current_exe()?.with_file_name("craft-gateway"),
    };
    let mut report = Report::new(options.rounds);
    let mut subjects = Vec::new();
    for &kind in Kind::value_variants().iter().filter(|kind| options.only.is_empty() || options.only.contains(kind)) {
        match Subject::find(kind, &gateway) {
            Ok(subject) => subjects.push(subject),
            Err(remedy) => report.skip(kind, remedy),
        }
    }
    ensure!(!subjects.is_empty(), "nothing to measure.{}", report.skips());

    let upstream = Upstream::start()?;
    // Built now, so that it is not on the first subject's clock.
    LazyLock::force(&upstream::tools::MERGED_LIST);
    for round in 1..=options.rounds {
        for subject in &subjects {
            let title = subject.kind.title();
            eprintln!("round {round} of {}: {title}", options.rounds);
            report.add(subject.kind, measure(subject, &upstream).await.with_context(|| format!("{title} failed"))?);
        }
        // Taking turns to go first spreads the machine's drift over all subjects.
        subjects.rotate_left(1);
    }
    println!("{}", if options.json { format!("{:#}", report.json()) } else { report.markdown() });
    Ok(())
}

async fn measure(subject: &Subject, upstream: &Upstream) -> Result<scenarios::Figures> {
    let running = subject.start(upstream)?;
    let outcome = tokio::time::timeout(ROUND_LIMIT, scenarios::run_all(&running)).await;
    let figures = outcome.context("the round did not end in time").and_then(|figures| figures);
    figures.with_context(|| format!("its last output: {:?}", running.last_output()))
}
