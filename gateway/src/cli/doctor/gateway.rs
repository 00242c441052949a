//! `CRAFT_HOME`, the port and the token.

use std::net::Ipv4Addr;

use anyhow::{Context, Result, anyhow, bail, ensure};
use hyper::{HeaderMap, Method, StatusCode};
use tokio::net::TcpStream;
use tokio::time::timeout;

use super::{ANSWER_TIME, get, subject};
use crate::apps::directory::settings_from_environment;
use crate::cli::client::Client;
use crate::config::{self, Config};
use crate::contract::{self, ControlRequest, DoctorCheck, GatewayStatus, Members, RawId};
use crate::home::{Home, Secret, State, read_text};
use crate::mcp::{headers, message};
use crate::server::DEFAULT_PORT;
use crate::server::access::local_url;

const RESTART: &str = "Run `craft-gateway stop`; the next window or agent starts the gateway afresh.";
const OTHER_PORT: &str = "choose another port with `craft-gateway serve --port N` or the craft.mcpPort setting.";

/// With the gateway's status, if it runs.
pub async fn check(home: &Home) -> (Vec<DoctorCheck>, Option<GatewayStatus>) {
    let port = match read_home(home) {
        Ok(port) => port,
        Err(error) => {
            let fix = "Mend or delete that file, or set CRAFT_HOME to a folder of your own.";
            return (vec![subject("CRAFT_HOME").failed(format!("{error:#}."), fix)], None);
        }
    };
    let mut checks = vec![check_folder(home)];
    checks.extend(check_config(home));
    let Ok(Some(client)) = Client::find(home).await else {
        checks.push(check_port_without_us(port).await);
        return (checks, None);
    };
    let status = client.control::<GatewayStatus>(&ControlRequest::StatusRequest).await;
    let (port, version) = (subject(format!("Port {port}")), &client.health.craft);
    checks.push(match &status {
        _ if client.health.contract != contract::VERSION => port.failed(
            format!("The running gateway ({version}) does not fit this program ({}).", crate::version()),
            format!("Upgrade the older. {RESTART}"),
        ),
        Ok(status) => port.ok(format!("craft-gateway {version} listens there, as process {}.", status.pid)),
        Err(error) => port.failed(format!("The gateway gives no status: {error:#}."), RESTART),
    });
    let token = timeout(ANSWER_TIME, check_token(home, &client)).await.context("no answer in 5 s").flatten();
    checks.push(
        token.unwrap_or_else(|error| subject("Token").failed(format!("An MCP request failed: {error:#}."), RESTART)),
    );
    (checks, status.ok())
}

/// Reads every file that a start needs, and returns the port.
fn read_home(home: &Home) -> Result<u16> {
    ensure!(home.path().is_dir() || !home.path().exists(), "{} is not a folder", home.path().display());
    home.secret(Secret::McpToken)?;
    home.secret(Secret::WindowKey)?;
    Ok(State::load(home)?.port().unwrap_or(DEFAULT_PORT))
}

fn check_config(home: &Home) -> Option<DoctorCheck> {
    let (check, text) =
        (subject("Config"), read_text(&config::path(home)).map_err(|error| format!("{error:#}")).transpose()?);
    Some(match text.and_then(|text| Config::parse(&text, home)) {
        Ok(config) => check.ok(format!("It names {} apps.", config.apps.len() + config.servers.len())),
        Err(fault) => check.failed(format!("{fault}."), "Mend that line; the change applies by itself."),
    })
}

fn check_folder(home: &Home) -> DoctorCheck {
    let (check, path) = (subject("CRAFT_HOME"), home.path().display());
    let Ok(folder) = home.path().metadata() else {
        return check.note(format!("{path} does not exist yet."), "The first start creates it.");
    };
    if folder.permissions().readonly() && cfg!(unix) {
        return check.failed(format!("{path} is read-only."), "Let your user write to it (chmod 700).");
    }
    #[cfg(unix)]
    for secret in [Secret::McpToken, Secret::WindowKey].map(|secret| home.secret_path(secret)) {
        use std::os::unix::fs::MetadataExt;
        if folder.mode() & 0o011 != 0 && secret.metadata().is_ok_and(|file| file.mode() & 0o044 != 0) {
            let detail = format!("Other users can read {}.", secret.display());
            return check.failed(detail, format!("Delete that file, and a private one takes its place. {RESTART}"));
        }
    }
    check.ok(format!("{path} and its files are in order."))
}

async fn check_port_without_us(port: u16) -> DoctorCheck {
    let check = subject(format!("Port {port}"));
    if matches!(timeout(ANSWER_TIME, TcpStream::connect((Ipv4Addr::LOCALHOST, port))).await, Ok(Err(_))) {
        return check.note(
            "It is free. The gateway is not running, so its token, windows and apps were not checked.",
            "An editor window or an agent starts it, and so does `craft-gateway serve`.",
        );
    }
    let (_, health) = get(&local_url(port, "/healthz")).await.unwrap_or_default();
    match (health.get("craft"), health.get("contract")) {
        (Some(_), None) => check.failed(
            "The original Craft Apps extension holds it.",
            format!("Uninstall that extension and reload its windows, or {OTHER_PORT}"),
        ),
        (Some(_), Some(_)) => check.failed(
            "A gateway with another CRAFT_HOME or window key holds it.",
            format!("Set CRAFT_HOME to that gateway's, end that gateway, or {OTHER_PORT}"),
        ),
        (None, _) => check.failed("Another program holds it.", format!("End that program, or {OTHER_PORT}")),
    }
}

/// Tries the token in force, and then the one that a person would take to be.
async fn check_token(home: &Home, client: &Client) -> Result<DoctorCheck> {
    let check = subject("Token");
    ensure!(is_accepted(client, &client.token(false).await?).await?, "the gateway refuses its own token");
    match (settings_from_environment().mcp_token, home.secret(Secret::McpToken)?) {
        (Some(given), _) if !is_accepted(client, &given).await? => Ok(check.failed(
            "The gateway refuses the token in CRAFT_MCP_TOKEN.",
            "Set it to what `craft-gateway token` prints, or stop the gateway and start it with that variable.",
        )),
        (None, Some(stored)) if !is_accepted(client, &stored).await? => Ok(check.note(
            "The gateway refuses the stored token: it was started with CRAFT_MCP_TOKEN, or the file has changed.",
            "Give HTTP clients what `craft-gateway token` prints.",
        )),
        _ => Ok(check.ok("An MCP request with it was answered.")),
    }
}

async fn is_accepted(client: &Client, token: &str) -> Result<bool> {
    let mut headers = HeaderMap::new();
    headers::add_for_post(&mut headers, None, Some("tools/list"), None);
    let body = message::request(Some(&RawId::of(&1)), "tools/list", &Members::default());
    let sent = client.send(Method::POST, "/mcp?tools=builtin", token, headers, body).await;
    let mut reply = sent.map_err(|_| anyhow!("it could not be sent"))?;
    if reply.status == StatusCode::UNAUTHORIZED {
        return Ok(false);
    }
    match message::read(&reply.read(1 << 20).await.unwrap_or_default()) {
        Ok(answer) if answer.result.is_some() => Ok(true),
        _ => bail!("the answer (HTTP {}) has no tools", reply.status),
    }
}
