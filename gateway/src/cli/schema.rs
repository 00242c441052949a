//! Hands out the contract: as files for `schema`, and over HTTP at `/schema/`.

use std::path::Path;

use anyhow::{Context, Result};
use hyper::{Method, StatusCode};
use include_dir::{Dir, File, include_dir};
use serde_json::json;

use super::print;
use crate::contract;
use crate::net::{self, Request, Response};

static CONTRACT: Dir = include_dir!("$CARGO_MANIFEST_DIR/../schema");

fn schemas() -> impl Iterator<Item = &'static File<'static>> {
    CONTRACT.files().filter(|file| file.path().to_string_lossy().ends_with(".schema.json"))
}

pub fn write(folder: &Path, json: bool) -> Result<()> {
    std::fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))?;
    let mut written = Vec::new();
    for schema in schemas() {
        let path = folder.join(schema.path());
        std::fs::write(&path, schema.contents()).with_context(|| format!("cannot write {}", path.display()))?;
        written.push(path.display().to_string());
    }
    if json {
        print(json!({"contract": contract::VERSION, "files": written}))
    } else {
        print(written.join("\n"))
    }
    Ok(())
}

pub fn serve(request: &Request) -> Response {
    let name = request.uri().path().trim_start_matches("/schema/");
    match schemas().find(|schema| schema.path().as_os_str() == name) {
        Some(schema) if matches!(*request.method(), Method::GET | Method::HEAD) => {
            net::respond(StatusCode::OK, "application/schema+json", schema.contents())
        }
        Some(_) => net::respond_text(StatusCode::METHOD_NOT_ALLOWED, "A schema only takes GET."),
        None => {
            let paths: Vec<_> = schemas().map(|schema| format!("/schema/{}", schema.path().display())).collect();
            net::respond_text(StatusCode::NOT_FOUND, format!("The schemas are:\n{}\n", paths.join("\n")))
        }
    }
}
