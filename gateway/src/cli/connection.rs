//! `connection`: remote MCP servers. The gateway does the work; this reads the key, which is never an argument.

use std::collections::BTreeMap;
use std::io::{IsTerminal, Read};

use anyhow::{Context, Result, anyhow};

use super::client::Client;
use super::start::find_or_start;
use super::{print, print_table};
use crate::connections::{MCP, environment};
use crate::contract::{
    self, AddConnection, ChangeConnection, ConnectionReport, ConnectionRequest, ConnectionState, ConnectionStatus,
    JsonObject, OfferEnvironment, RecogniseKey, Reconnect, RemoveConnection, ReplaceConnectionKey, TestConnection,
};
use crate::home::Home;
use crate::net;

#[derive(clap::Subcommand)]
pub enum Action {
    /// List the connections, with the health of each endpoint
    List,
    /// Try a key, and add the connection if it works
    Add {
        /// Also its app's id. A provider's key needs neither a name nor a URL
        name: Option<String>,
        /// The MCP server's address
        url: Option<String>,
        #[command(flatten)]
        key: KeySource,
        #[command(flatten)]
        details: Details,
    },
    /// Try each endpoint now
    Test { name: String },
    /// Offer its tools to agents again
    Enable { name: String },
    /// Withdraw its tools, and keep its key
    Disable { name: String },
    /// Replace its key, or supply one for its present addresses
    Key {
        name: String,
        #[command(flatten)]
        key: KeySource,
    },
    /// Start a new session, also with a key that was rejected
    Reconnect { name: String },
    /// Change its title, an endpoint or an option
    Set {
        name: String,
        /// Make it the one that its provider's commands use
        #[arg(long)]
        active: bool,
        #[command(flatten)]
        details: Details,
    },
    /// Remove it, and forget its key
    Remove { name: String },
    /// Tell an editor whether a key needs a name and a URL
    #[command(hide = true)]
    Recognise(KeySource),
}

#[derive(clap::Args)]
pub struct KeySource {
    /// The variable that holds the key, now and later [default: ask, or read stdin, and keep it in the keychain]
    #[arg(long, value_name = "VAR")]
    key_env: Option<String>,
}

#[derive(clap::Args, Default)]
pub struct Details {
    /// Its name, for display
    #[arg(long)]
    title: Option<String>,
    /// Another address for one of its endpoints, such as mcp
    #[arg(long, value_name = "NAME=URL")]
    endpoint: Vec<String>,
    /// An option of its provider
    #[arg(long, value_name = "NAME=VALUE")]
    option: Vec<String>,
}

pub async fn run(home: &Home, action: Option<Action>, json: bool) -> Result<bool> {
    let action = action.unwrap_or(Action::List);
    let is_check = matches!(action, Action::Test { .. } | Action::Reconnect { .. });
    let request = request_for(action)?;
    let client = find_or_start(home, None).await?;
    if let Some(proxy) = net::proxy::from_environment() {
        let offer = OfferEnvironment { keys: BTreeMap::new(), proxy: Some(proxy) };
        ask(&client, &ConnectionRequest::OfferEnvironment(offer)).await?;
    }
    let report = ask(&client, &request).await?;
    let is_meant = |status: &&ConnectionStatus| report.subject.as_ref().is_none_or(|subject| *subject == status.name);
    let shown: Vec<_> = report.connections.iter().filter(is_meant).collect();
    if json {
        print(contract::to_json(&report));
    } else {
        match (&report.subject, shown.is_empty()) {
            (Some(name), true) => print(format!("Removed {name}.")),
            (None, true) => print("There are no connections. `craft-gateway connection add NAME URL` adds one."),
            (_, false) => shown.iter().for_each(|status| print_status(status)),
        }
        if let Some(fault) = report.key.as_ref().and_then(|key| key.keychain_fault.as_ref()) {
            eprintln!(
                "warning: {fault}, so the key lasts only until the gateway stops. --key-env names one that lasts."
            );
        }
        report.notice.iter().for_each(|notice| eprintln!("warning: {notice}"));
    }
    Ok(!is_check || shown.iter().all(|status| status.state == ConnectionState::On))
}

async fn ask(client: &Client, request: &ConnectionRequest) -> Result<ConnectionReport> {
    client.ask("/connections", request).await
}

fn request_for(action: Action) -> Result<ConnectionRequest> {
    let change = |name, enabled, active, Details { title, endpoint, option }| {
        let (endpoints, options) = (pairs(&endpoint, "--endpoint takes NAME=URL")?, options(&option)?);
        anyhow::Ok(ConnectionRequest::ChangeConnection(ChangeConnection {
            name,
            enabled,
            active,
            title,
            endpoints,
            options,
        }))
    };
    Ok(match action {
        Action::List => ConnectionRequest::ListConnections,
        Action::Add { name, url, key, details: Details { title, endpoint, option } } => {
            let (mut endpoints, options) = (pairs(&endpoint, "--endpoint takes NAME=URL")?, options(&option)?);
            endpoints.extend(url.map(|url| (MCP.to_owned(), url)));
            let (key, variable) = (key.read()?, key.key_env);
            ConnectionRequest::AddConnection(AddConnection { name, title, endpoints, options, key, variable })
        }
        Action::Key { name, key } => ConnectionRequest::ReplaceConnectionKey(ReplaceConnectionKey {
            name,
            key: key.read()?,
            variable: key.key_env,
        }),
        Action::Recognise(key) => ConnectionRequest::RecogniseKey(RecogniseKey { key: key.read()? }),
        Action::Test { name } => ConnectionRequest::TestConnection(TestConnection { name }),
        Action::Reconnect { name } => ConnectionRequest::Reconnect(Reconnect { name }),
        Action::Remove { name } => ConnectionRequest::RemoveConnection(RemoveConnection { name }),
        Action::Enable { name } => change(name, Some(true), None, Details::default())?,
        Action::Disable { name } => change(name, Some(false), None, Details::default())?,
        Action::Set { name, active, details } => change(name, None, active.then_some(true), details)?,
    })
}

impl KeySource {
    /// No error repeats the variable's name, in case the shell has put the key there.
    fn read(&self) -> Result<String> {
        if let Some(variable) = &self.key_env {
            environment::check_variable(variable).map_err(|cause| anyhow!(cause))?;
            // A gateway that this command starts would otherwise pass it on before it knows what it is.
            environment::withhold(variable);
            return std::env::var(variable).ok().context("the variable that --key-env names is not set");
        }
        if std::io::stdin().is_terminal() {
            return rpassword::prompt_password("API key (not shown): ").context("cannot read the key");
        }
        let mut key = String::new();
        std::io::stdin().take(64 * 1024).read_to_string(&mut key).context("cannot read the key from stdin")?;
        Some(key)
            .filter(|key| !key.trim().is_empty())
            .context("give the key on stdin, or name its variable with --key-env")
    }
}

fn pairs(given: &[String], usage: &'static str) -> Result<BTreeMap<String, String>> {
    let pair = |text: &String| text.split_once('=').map(|(name, value)| (name.into(), value.into())).context(usage);
    given.iter().map(pair).collect()
}

fn options(given: &[String]) -> Result<Option<JsonObject>> {
    let typed = |(name, text): (String, String)| (name, text.parse::<bool>().map_or_else(|_| text.into(), Into::into));
    let options: JsonObject = pairs(given, "--option takes NAME=VALUE")?.into_iter().map(typed).collect();
    Ok(Some(options).filter(|options| !options.is_empty()))
}

fn print_status(status: &ConnectionStatus) {
    let ConnectionStatus { name, title, tools, .. } = status;
    let state = match status.state {
        ConnectionState::On => format!("on, {tools} tool{}", if *tools == 1 { "" } else { "s" }),
        ConnectionState::NeedsKey => "needs its key".into(),
        ConnectionState::Rejected => "key rejected".into(),
        state => state.to_string(),
    };
    let title = if title == name { String::new() } else { format!(" ({title})") };
    let active = if status.active == Some(true) { ", active" } else { "" };
    let source = status.key_variable.as_ref().map(|variable| format!(", key from {variable}")).unwrap_or_default();
    print(format!("{name}{title}: {state}{active}{source}"));
    let row = |endpoint: &contract::EndpointStatus| {
        let detail = endpoint.detail.clone().filter(|detail| !status.error.iter().any(|error| error.contains(detail)));
        [format!("  {}", endpoint.name), endpoint.state.to_string(), endpoint.url.clone(), detail.unwrap_or_default()]
    };
    print_table(&status.endpoints.iter().map(row).collect::<Vec<_>>());
    status.error.iter().for_each(|error| print(format!("  {error}")));
}
