//! Measures the gateway beside its peers, on Linux. Run it with `tests/benchmark`.
//!
//! One stand-in `upstream` process serves five apps. In each round, every `subject` is started afresh in front of it
//! and put through the same `scenarios`, which reach it through `interfaces`. The `report` gives the medians.
//! That is the path `table`. The other `paths` each stand beside one peer or floor, and `ratios` reports on them.

mod interfaces;
mod paths;
mod process;
mod ratios;
mod report;
mod scenarios;
mod subject;
mod upstream;
mod window;

use std::{
    path::PathBuf,
    sync::LazyLock,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use clap::{Parser, ValueEnum};
use serde_json::json;

use crate::{
    paths::{Bench, Path},
    ratios::Ratios,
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
    /// What to measure [default: every path]
    paths: Vec<Path>,
    /// How many times each subject is started and measured.
    #[arg(long, default_value_t = 4, value_parser = clap::value_parser!(u8).range(1..))]
    rounds: u8,
    /// Measure only these gateways in `table` and `http` (a comma list).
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
    #[arg(long, hide = true)]
    post_once: Option<u16>,
    #[arg(long, hide = true, num_args = 2)]
    copy_between: Vec<u16>,
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let options = Options::parse();
    if options.serve_upstream {
        return upstream::serve().await;
    }
    if let Some(port) = options.post_once {
        return paths::post_once(port);
    }
    if let [port, upstream] = options.copy_between[..] {
        return paths::copy_between(port, upstream).await;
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
    let bench = Bench { rounds: options.rounds, gateway: &gateway, subjects: &subjects, upstream: &upstream };
    let paths = if options.paths.is_empty() { Path::value_variants() } else { &options.paths };
    let mut ratios = Ratios::default();
    let mut failed = Vec::new();
    for &path in paths {
        let began = Instant::now();
        let outcome = match path {
            Path::Table => measure_table(&bench, &mut report).await,
            _ => path.measure(&bench, &mut ratios).await,
        };
        match outcome {
            Ok(()) => eprintln!("{} took {} s", path.name(), began.elapsed().as_secs()),
            Err(cause) => {
                eprintln!("{} failed: {cause:#}", path.name());
                failed.push(path.name());
            }
        }
    }
    let has_table = paths.contains(&Path::Table);
    if options.json {
        println!("{:#}", json!({"table": has_table.then(|| report.json()), "paths": ratios.json()}));
    } else {
        let tables = has_table.then(|| report.markdown()).into_iter().chain(ratios.markdown());
        println!("{}{}", tables.collect::<Vec<_>>().join("\n\n"), report.skips());
    }
    ensure!(failed.is_empty(), "these paths failed: {}", failed.join(", "));
    Ok(())
}

async fn measure_table(bench: &Bench<'_>, report: &mut Report) -> Result<()> {
    for subject in bench.turns(bench.subjects).filter(|subject| subject.kind != Kind::Copier) {
        let figures = measure(subject, bench.upstream).await;
        report.add(subject.kind, figures.with_context(|| format!("{} failed", subject.kind.title()))?);
    }
    Ok(())
}

async fn measure(subject: &Subject, upstream: &Upstream) -> Result<scenarios::Figures> {
    let running = subject.start(upstream)?;
    let outcome = tokio::time::timeout(ROUND_LIMIT, scenarios::run_all(&running)).await;
    let figures = outcome.context("the round did not end in time").and_then(|figures| figures);
    figures.with_context(|| format!("its last output: {:?}", running.last_output()))
}
