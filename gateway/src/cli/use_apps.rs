//! The commands that use apps as an agent in the current folder would: `apps`, `open`, `tools` and `call`.

use std::io::Read;
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};

use super::client::Client;
use super::mcp_client::{call_tool, request};
use super::serve::current_project;
use super::start::find_or_start;
use super::{print, print_table};
use crate::apps::directory::settings_from_environment;
use crate::apps::workspace;
use crate::catalog::{Listing, names};
use crate::contract::{
    self, AppStatus, ControlRequest, CraftCallInput, CraftOpenInput, GatewayStatus, ListPage, Members, RawObject,
    RawValue, Ticket, TicketRequest,
};
use crate::home::Home;
use crate::mcp::message;
use crate::server::can_show_browser;
use crate::text::one_line;

pub async fn apps(home: &Home, json: bool) -> Result<()> {
    let apps = app_statuses(&Client::require(home).await?).await?;
    if json {
        print(contract::to_json(&apps))
    } else {
        print_apps(&apps)
    }
    Ok(())
}

pub async fn app_statuses(client: &Client) -> Result<Vec<AppStatus>> {
    Ok(serde_json::from_str(&readable(&call_tool(client, "craft_apps", RawObject::trusted("{}")).await?)?)?)
}

pub fn print_apps(apps: &[AppStatus]) {
    let row = |status: &AppStatus| {
        let tools = if status.tools > 0 { format!("{} tools", status.tools) } else { String::new() };
        let remark = status.error.clone().or(status.window.as_ref().map(|window| format!("in {window}")));
        [status.app.clone(), status.title.clone(), status.state.to_string(), tools, remark.unwrap_or_default()]
    };
    print_table(&apps.iter().map(row).collect::<Vec<_>>());
}

pub async fn open(home: &Home, app: Option<String>, json: bool) -> Result<bool> {
    let client = find_or_start(home, None).await?;
    let Some(app) = app else {
        let url = workbench_url(&client, current_project().as_ref(), !json).await?;
        print(if json { contract::to_json(&Ticket { url }) } else { format!("Workbench: {url}") });
        return Ok(true);
    };
    let has_window = !client.control::<GatewayStatus>(&ControlRequest::StatusRequest).await?.windows.is_empty();
    // Besides the address, this gives the gateway our settings for the workbench that it may have to launch.
    let url = if has_window { None } else { Some(workbench_url(&client, current_project().as_ref(), false).await?) };
    let result = call_tool(&client, "craft_open", RawObject::of(&CraftOpenInput { app })).await?;
    if let Some(url) = url.filter(|_| !json && result.mentions("no window is open")) {
        bail!("no window is open to show it. Open the workbench, then try again:\n{url}");
    }
    report(&result, json)
}

/// An address that signs a browser in to the workbench, which is also launched if wanted and possible.
pub async fn workbench_url(client: &Client, folder: Option<&PathBuf>, launch: bool) -> Result<String> {
    let settings = Some(settings_from_environment()).filter(|settings| *settings != Default::default());
    let ticket = async |once| {
        let request = TicketRequest {
            once,
            workspace: folder.map(|folder| workspace::to_text(folder)),
            settings: settings.clone(),
        };
        anyhow::Ok(client.control::<Ticket>(&ControlRequest::TicketRequest(request)).await?.url)
    };
    if launch && can_show_browser() {
        _ = webbrowser::open(&ticket(true).await?);
    }
    ticket(false).await
}

pub async fn tools(home: &Home, app: Option<String>, all: bool, json: bool) -> Result<()> {
    let client = Client::require(home).await?;
    let listing = if all || app.is_some() { Listing::All } else { Listing::Default };
    let mut tools = request(&client, listing, "tools/list", Members::new()).await?.parse::<ListPage>()?.tools;
    let field = |tool: &RawValue, key: &str| {
        tool.parse::<Members>().ok().and_then(|tool| tool.get(key)?.text()).unwrap_or_default()
    };
    if let Some(app) = app {
        tools.retain(|tool| names::app_of(&field(tool, "name")) == Some(&app));
        if tools.is_empty() {
            let status = app_statuses(&client).await?.into_iter().find(|status| status.app == app);
            let status =
                status.with_context(|| format!("there is no app \"{app}\"; `craft-gateway apps` lists them"))?;
            ensure!(
                status.connected,
                "{}",
                status.error.unwrap_or(format!("{app} is not open; run `craft-gateway open {app}`"))
            );
        }
    }
    if json {
        print(contract::to_json(&tools));
    } else {
        print_table(
            &tools
                .iter()
                .map(|tool| [field(tool, "name"), one_line(&field(tool, "description"), 100)])
                .collect::<Vec<_>>(),
        );
    }
    Ok(())
}

pub async fn call(home: &Home, words: &[String], json: bool) -> Result<bool> {
    let is_name = |word: &str| word.starts_with(char::is_alphanumeric);
    let (app, tool, arguments) = match words {
        [app, tool, rest @ ..] if is_name(tool) && !app.contains('_') => (Some(app), tool, rest),
        [tool, rest @ ..] => (None, tool, rest),
        [] => unreachable!("clap demands a word"),
    };
    let text = match arguments {
        [] => "{}".into(),
        [dash] if dash == "-" => {
            let mut text = String::new();
            std::io::stdin().read_to_string(&mut text).context("cannot read the arguments from stdin")?;
            text.trim_start_matches('\u{feff}').to_owned()
        }
        [text] => text.clone(),
        _ => bail!("give the arguments as one JSON object, in quotes"),
    };
    let arguments: RawObject = contract::parse(&text.into()).context("the arguments must be a JSON object")?;
    let client = Client::require(home).await?;
    let result = match app {
        Some(app) => {
            let input = CraftCallInput { app: app.clone(), tool: tool.clone(), arguments: Some(arguments) };
            call_tool(&client, "craft_call", RawObject::of(&input)).await?
        }
        None => call_tool(&client, tool, arguments).await?,
    };
    report(&result, json)
}

fn report(result: &RawObject, json: bool) -> Result<bool> {
    let is_error = message::is_error(result);
    match (json, is_error) {
        (true, _) => print(str::from_utf8(result.bytes())?),
        (false, true) => eprintln!("{}", readable(result)?),
        (false, false) => print(readable(result)?),
    }
    Ok(!is_error)
}

/// A tool result for a terminal.
pub fn readable(result: &RawObject) -> Result<String> {
    let members: Members = result.parse()?;
    let blocks: Vec<Members> = members.get("content").map_or(Ok(Vec::new()), RawValue::parse)?;
    let line = |block: &Members| {
        let field = |key: &str| block.get(key).and_then(RawValue::text);
        field("text").unwrap_or_else(|| {
            format!("[{}; --json prints it]", field("mimeType").or(field("type")).unwrap_or_default())
        })
    };
    let mut text = blocks.iter().map(line).collect::<Vec<_>>().join("\n");
    if let Some(structured) = members.get("structuredContent").filter(|_| blocks.is_empty()) {
        text = String::from_utf8_lossy(structured.bytes()).into_owned();
    }
    // An app's text must not steer the terminal.
    text.retain(|letter| !letter.is_control() || matches!(letter, '\n' | '\t'));
    Ok(text)
}
