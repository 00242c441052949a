//! The generators that need Node: TypeScript types, validators and bundles.

use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

use crate::Files;
use crate::contract::Contract;

pub fn typescript(root: &Path, contract: &Contract) -> Result<Files> {
    run(root, &["scripts/contract.mjs"], Some(contract))
}

pub fn bundles(root: &Path) -> Result<Files> {
    run(root, &["scripts/bundle.mjs", "--print"], None)
}

fn run(root: &Path, arguments: &[&str], input: Option<&Contract>) -> Result<Files> {
    let folder = root.join("extension");
    ensure!(folder.join("node_modules").exists(), "run `npm ci` in extension/ first");
    let mut child = Command::new("node")
        .args(arguments)
        .current_dir(folder)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .context("cannot start node")?;
    if let (Some(stdin), Some(contract)) = (child.stdin.take(), input) {
        serde_json::to_writer(std::io::BufWriter::new(stdin), &contract.definitions)?;
    }
    let output = child.wait_with_output()?;
    ensure!(output.status.success(), "{} failed", arguments[0]);
    Ok(serde_json::from_slice(&output.stdout)?)
}
