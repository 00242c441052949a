//! The paths that users take. Those that need a browser, an editor or Claude Code are scripts in `../paths`.

mod cli;
mod http;
mod script;
mod stdio;

use std::sync::LazyLock;

use anyhow::{Result, ensure};
use clap::ValueEnum;
use serde_json::{Value, json};

pub use self::{cli::post_once, http::copy_between};
use crate::{
    ratios::Ratios,
    subject::{Kind, Subject},
    upstream::{
        Upstream,
        tools::{APPS, ECHO, IMAGE, MERGED_LIST, RENDER},
    },
};

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Path {
    /// The gateway beside other gateways, with goals of its own.
    Table,
    /// Calls in both eras of MCP, and through craft_call.
    Http,
    Stdio,
    Cli,
    Find,
    /// A page's tools in the workbench, and opening it.
    Workbench,
    /// The same in code-server.
    Editor,
    Files,
    Local,
    Viewer,
    Sites,
    Chat,
    Activation,
    Idle,
}

pub struct Bench<'a> {
    pub rounds: u8,
    pub gateway: &'a std::path::Path,
    pub subjects: &'a [Subject],
    pub upstream: &'a Upstream,
}

impl Path {
    pub fn name(self) -> String {
        self.to_possible_value().expect("no path is hidden").get_name().to_owned()
    }

    pub async fn measure(self, bench: &Bench<'_>, ratios: &mut Ratios) -> Result<()> {
        match self {
            Self::Http => http::measure(bench, ratios).await,
            Self::Stdio => stdio::measure(bench, ratios).await,
            Self::Cli => cli::measure(bench, ratios).await,
            _ => script::measure(self, bench, ratios),
        }
    }
}

impl Bench<'_> {
    fn ours(&self) -> Result<Subject> {
        Subject::find(Kind::Ours, self.gateway).map_err(anyhow::Error::msg)
    }

    /// Each contender once in each round. They take turns to go first.
    pub fn turns<'a, T>(&self, contenders: &'a [T]) -> impl Iterator<Item = &'a T> {
        (0..self.rounds.into()).flat_map(|round| contenders.iter().cycle().skip(round).take(contenders.len()))
    }
}

/// A call that every interface is measured with.
struct Load {
    name: &'static str,
    tool: &'static str,
    text: &'static str,
    /// How many make a sample, when they cost about as much as a request.
    count: usize,
}

static DOCUMENT: LazyLock<String> = LazyLock::new(|| json!(*MERGED_LIST).to_string().repeat(7));

fn loads() -> [Load; 3] {
    [
        Load { name: "a small call", tool: ECHO, text: "hello", count: 1000 },
        Load { name: "1 MB of JSON, there and back", tool: ECHO, text: &DOCUMENT, count: 8 },
        Load { name: "a 4 MiB result", tool: RENDER, text: "hello", count: 8 },
    ]
}

impl Load {
    fn params(&self) -> Value {
        json!({"name": format!("{}_{}", APPS[0], self.tool), "arguments": {"text": self.text}})
    }

    fn check(&self, result: &Value) -> Result<()> {
        let is_echoed = result["content"][0]["text"] == format!("{}:{}", APPS[0], self.text);
        let is_whole = self.tool != RENDER || result["content"][1]["data"] == *IMAGE;
        ensure!(is_echoed && is_whole, "{} got {:.300}", self.name, result.to_string());
        Ok(())
    }
}
