//! `schema`: writes the contract to a folder.

use std::path::Path;

use anyhow::{Context, Result};

use super::print;
use crate::contract::{self, SchemaReport};

pub fn write(folder: &Path, json: bool) -> Result<()> {
    std::fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))?;
    let mut written = Vec::new();
    for (name, schema) in contract::SCHEMA_FILES {
        let path = folder.join(name);
        std::fs::write(&path, schema.text).with_context(|| format!("cannot write {}", path.display()))?;
        written.push(path.display().to_string());
    }
    if json {
        print(contract::to_json(&SchemaReport { contract: contract::VERSION, files: written }))
    } else {
        print(written.join("\n"))
    }
    Ok(())
}
