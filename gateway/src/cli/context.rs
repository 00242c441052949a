//! `context`, `skills`, `browser` and `validate-ui`.

use anyhow::{Context, Result, ensure};
use serde_json::json;

use super::client::Client;
use super::mcp_client::call_tool;
use super::serve::current_project;
use super::start::find_or_start;
use super::use_apps::readable;
use super::{print, print_table};
use crate::apps::directory::WEB;
use crate::apps::workspace::to_text;
use crate::context::browser::{self, Setup};
use crate::contract::{
    self, Authority, BrowserReport, ContextRequest, ControlRequest, GatewayStatus, RawObject, ResourcesRequest,
    SkillsRequest, ValidateRequest, WriteOutcome, WrittenFile, WrittenFiles,
};
use crate::home::Home;
use crate::net::parse_web_url;

pub async fn context(home: &Home, json: bool) -> Result<()> {
    write(home, ResourcesRequest::ContextRequest(ContextRequest { workspace: project()? }), json).await
}

pub async fn skills(home: &Home, json: bool) -> Result<()> {
    write(home, ResourcesRequest::SkillsRequest(SkillsRequest { workspace: project()? }), json).await
}

fn project() -> Result<String> {
    current_project().map(|folder| to_text(&folder)).context("run this in a project, not in a home or root folder")
}

async fn write(home: &Home, request: ResourcesRequest, json: bool) -> Result<()> {
    let mut reply = find_or_start(home, None).await?.post("/resources", &request).await?;
    let written: WrittenFiles = serde_json::from_slice(&reply.read(1 << 20).await.unwrap_or_default())?;
    let row = |WrittenFile { path, outcome }: &WrittenFile| {
        let remark = if *outcome == WriteOutcome::Kept { ", since it has your edits" } else { "" };
        [path.clone(), format!("{outcome}{remark}")]
    };
    match json {
        true => print(contract::to_json(&written)),
        false => print_table(&written.files.iter().map(row).collect::<Vec<_>>()),
    }
    Ok(())
}

pub async fn browser(home: &Home, url: Option<String>, setup: &Setup, json: bool) -> Result<()> {
    let url = url.as_deref().map(parse_web_url).transpose().map_err(anyhow::Error::msg).context("cannot open that")?;
    ensure!(
        setup.headless || browser::has_display(),
        "there is no display to show a browser on. The web viewer needs none, nor does `craft-gateway browser --headless`"
    );
    let client = add_browser(home, setup).await?;
    // Either call makes the window appear.
    let (tool, arguments) = match url {
        Some(url) => ("playwright_browser_navigate", json!({"url": url.as_str()})),
        None => ("playwright_browser_tabs", json!({"action": "list"})),
    };
    let result = call_tool(&client, tool, RawObject::of(&arguments)).await?;
    let (said, is_error) = (readable(&result)?, crate::mcp::message::is_error(&result));
    ensure!(
        !is_error,
        "the app {} was added, but its first call failed: {}",
        browser::APP,
        crate::text::one_line(&said, 600)
    );
    let advice = if setup.headless { "" } else { " Sign in there once; the sign-in is kept." };
    report(
        browser::APP,
        format!("The browser is open, and agents share it as the app {}.{advice}", browser::APP),
        json,
    );
    Ok(())
}

async fn add_browser(home: &Home, setup: &Setup) -> Result<Client> {
    browser::add(home, setup).await?;
    let client = find_or_start(home, None).await?;
    // Asking makes the gateway read its config at once.
    client.control::<GatewayStatus>(&ControlRequest::StatusRequest).await?;
    Ok(client)
}

pub async fn validate(home: &Home, task: String, has_full_authority: bool, json: bool) -> Result<()> {
    let workspace = project()?;
    let client = Client::require(home).await?;
    let obstacle = match browser::has_display() {
        true => {
            add_browser(home, &Setup::default()).await.err().map(|cause| format!("There is no browser ({cause:#})"))
        }
        false => Some("There is no display".into()),
    };
    let browser = obstacle.is_none();
    let authority = if has_full_authority { Authority::Full } else { Authority::Confirm };
    client
        .post("/resources", &ResourcesRequest::ValidateRequest(ValidateRequest { workspace, task, authority, browser }))
        .await?;
    match obstacle {
        None => report(browser::APP, "The chat has the job, and uses the signed-in browser.".into(), json),
        Some(obstacle) => report(WEB, format!("{obstacle}, so the chat uses the web viewer."), json),
    }
    Ok(())
}

fn report(app: &str, note: String, json: bool) {
    print(if json { contract::to_json(&BrowserReport { app: app.into(), note }) } else { note });
}
