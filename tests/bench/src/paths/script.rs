//! Runs a path that is written in JavaScript, on the tests' own helpers.

use std::{
    process::{Command, Stdio},
    sync::OnceLock,
};

use anyhow::{Result, ensure};

use super::{Bench, Path};
use crate::ratios::Ratios;

const FOLDER: &str = env!("CARGO_MANIFEST_DIR");

pub fn measure(path: Path, bench: &Bench, ratios: &mut Ratios) -> Result<()> {
    if matches!(path, Path::Editor | Path::Files | Path::Activation | Path::Idle) {
        static IS_PACKAGED: OnceLock<bool> = OnceLock::new();
        ensure!(*IS_PACKAGED.get_or_init(|| package(bench)), "the extension could not be packaged");
    }
    let mut node = Command::new("node");
    node.arg(format!("{FOLDER}/paths/{}.mjs", path.name())).stderr(Stdio::inherit()).env_remove("CRAFT_TEST_VSIX");
    let output =
        node.env("CRAFT_TEST_BINARY", bench.gateway).env("CRAFT_BENCH_ROUNDS", bench.rounds.to_string()).output()?;
    String::from_utf8(output.stdout)?.lines().try_for_each(|line| ratios.note_line(line))?;
    ensure!(output.status.success(), "its script ended with {}", output.status);
    Ok(())
}

fn package(bench: &Bench) -> bool {
    let mut npm = Command::new("npm");
    npm.args(["run", "package", "--silent"]).current_dir(format!("{FOLDER}/../../extension"));
    npm.env("CRAFT_PACKAGE_BINARY", bench.gateway).stdout(Stdio::null()).status().is_ok_and(|end| end.success())
}
