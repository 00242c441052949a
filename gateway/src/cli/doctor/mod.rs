//! `doctor`: checks the chain from the gateway outwards. It starts nothing, writes nothing and shows no secret.

mod agents;
mod connections;
mod gateway;
mod hub;
mod windows;

use anyhow::{Context, Result};
use hyper::{Method, StatusCode};
use tokio::time::{Duration, timeout};
use url::Url;

use super::print;
use crate::apps::workspace::to_text;
use crate::contract::{self, DoctorCheck, DoctorReport, Verdict};
use crate::home::{self, Home};
use crate::net::{self, Body, dial};

const ANSWER_TIME: Duration = Duration::from_secs(5);

pub async fn run(home: &Home, json: bool) -> Result<bool> {
    let (mut checks, mut status) = gateway::check(home).await;
    checks.extend(agents::check(home));
    checks.extend(status.iter().flat_map(windows::check_windows));
    checks.extend(hub::check(status.as_ref().map_or(&[], |status| &status.windows)).await);
    if let Some(status) = &mut status {
        let connections = connections::list(home).await;
        status.apps.retain(|app| connections.iter().all(|connection| connection.name != app.app));
        checks.extend(windows::check_apps(status));
        checks.extend(connections.iter().map(connections::check));
    }

    let ok = checks.iter().all(|check| check.verdict != Verdict::Failed);
    let report = DoctorReport { ok, checks, log: to_text(&home::log::path(home)) };
    if json {
        print(contract::to_json(&report));
        return Ok(ok);
    }
    for DoctorCheck { name, verdict, detail, fix } in &report.checks {
        print(format!("{:8}{name}: {detail}", verdict.to_string()));
        fix.iter().for_each(|fix| print(format!("{:8}{fix}", "")));
    }
    print(format!("\nThe gateway's log is {}", report.log));
    Ok(ok)
}

/// The name of a check, which then gets its verdict.
struct Subject(String);

fn subject(name: impl Into<String>) -> Subject {
    Subject(name.into())
}

impl Subject {
    fn ok(&self, detail: impl Into<String>) -> DoctorCheck {
        DoctorCheck { name: self.0.clone(), verdict: Verdict::Ok, detail: detail.into(), fix: None }
    }

    fn note(&self, detail: impl Into<String>, fix: impl Into<String>) -> DoctorCheck {
        DoctorCheck { verdict: Verdict::Note, fix: Some(fix.into()), ..self.ok(detail) }
    }

    fn failed(&self, detail: impl Into<String>, fix: impl Into<String>) -> DoctorCheck {
        DoctorCheck { verdict: Verdict::Failed, ..self.note(detail, fix) }
    }
}

/// A GET with no credentials. The body is `Null` unless it is a little JSON.
async fn get(url: &Url) -> Result<(StatusCode, serde_json::Value)> {
    let fetched = async {
        let request = dial::request(Method::GET, url).body(Body::default())?;
        let mut response = dial::dial(url).await?.send_request(request).await?;
        let body = net::read_body(response.body_mut(), 64 * 1024).await.unwrap_or_default();
        Ok((response.status(), serde_json::from_slice(&body).unwrap_or_default()))
    };
    timeout(ANSWER_TIME, fetched).await.context("no answer in 5 s")?
}
