//! Writes everything that derives from `schema/`, and the page bundles that the binary embeds.
//! With `--check` it writes nothing, and fails if a committed file is stale.

mod contract;
mod node;
mod reference;
mod rust;

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use crate::contract::Contract;

/// File contents by path from the repository's root.
type Files = BTreeMap<String, String>;

fn main() -> Result<()> {
    let check = match std::env::args().nth(1).as_deref() {
        None => false,
        Some("--check") => true,
        Some(other) => bail!("unknown argument {other}; the only option is --check"),
    };
    let manifest_folder = std::env::var("CARGO_MANIFEST_DIR").context("run this with `cargo run -p codegen`")?;
    let root = Path::new(&manifest_folder).parent().context("the crate has no parent folder")?;
    let contract = Contract::read(&root.join("schema"))?;

    let mut files = node::typescript(root, &contract)?;
    files.insert("gateway/src/contract/generated.rs".into(), rust::generate(&contract)?);
    files.insert("docs/reference.md".into(), reference::generate(&contract));
    let mut stale = update(root, files, check)?;
    // The bundles import the validators, so they come second.
    stale.extend(update(root, node::bundles(root)?, check)?);

    ensure!(!check || stale.is_empty(), "stale: {}\nRun `cargo run -p codegen`.", stale.join(", "));
    stale.iter().for_each(|path| println!("wrote {path}"));
    Ok(())
}

/// Returns the paths whose content differs, having rewritten them unless `check` is set.
fn update(root: &Path, files: Files, check: bool) -> Result<Vec<String>> {
    let mut stale = Vec::new();
    for (name, content) in files {
        let path = root.join(&name);
        if fs::read_to_string(&path).is_ok_and(|current| current == content) {
            continue;
        }
        if !check {
            fs::create_dir_all(path.parent().unwrap_or(root))?;
            fs::write(&path, content).with_context(|| format!("cannot write {name}"))?;
        }
        stale.push(name);
    }
    Ok(stale)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn check_names_a_stale_file_and_leaves_it_alone() {
        let root = tempfile::tempdir().unwrap();
        let files = |content: &str| Files::from([("a/b.txt".to_owned(), content.to_owned())]);
        assert_eq!(update(root.path(), files("old"), false).unwrap(), ["a/b.txt"]);
        assert!(update(root.path(), files("old"), true).unwrap().is_empty());
        assert_eq!(update(root.path(), files("new"), true).unwrap(), ["a/b.txt"]);
        assert_eq!(fs::read_to_string(root.path().join("a/b.txt")).unwrap(), "old");
    }
}
