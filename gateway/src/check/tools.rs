//! Lists the app's tools through the gateway's own upstream and catalog, so the check sees what agents would.

use std::collections::HashSet;
use std::rc::Rc;
use std::sync::Arc;

use serde_json::{Value, json};
use tokio::time::Instant;

use super::handshake::{Visit, state};
use super::messages::Said;
use super::report::Report;
use super::rules;
use super::tab::Frame;
use crate::apps::time_left;
use crate::catalog::{self, AppCatalog, Tool};
use crate::contract::{CheckMode, CheckedTool, EmbedSession, KnownPageState, Members, RawObject, RawValue};
use crate::link::{Assembler, Outbox, PageChannel};
use crate::net;
use crate::upstream::{Source, Upstream};

/// How many of a schema's changes are named.
const CHANGES: usize = 8;

pub async fn list(visit: &mut Visit<'_>, session: &EmbedSession) {
    if state(session) != Some(KnownPageState::On) {
        return;
    }
    let report = visit.report;
    let outbox = Rc::new(Outbox::new());
    let (mode, source) = match session.direct {
        Some(true) => (CheckMode::Direct, Source::Page(PageChannel::new(outbox.clone(), "check", "check"))),
        _ => match relay_source(session) {
            Ok(source) => (CheckMode::Relay, source),
            Err((field, problem, fix)) => return report.error(rules::STATE, field, problem, fix),
        },
    };
    report.facts.borrow_mut().mode = Some(mode);
    let upstream = Upstream::start(&session.app, Some(&session.title), source, |_| {});
    let listed = carry(visit, mode, &upstream, &outbox).await;
    upstream.close("the check is over");
    match listed {
        Ok(Some(catalog)) => judge(&catalog, report),
        Ok(None) => {}
        Err(cause) if mode == CheckMode::Direct => {
            let fix = "Answer each request in a craft-embed:mcp message, with the request's id.";
            report.error(rules::MCP, "", &format!("The page cannot be used: {cause}."), fix);
        }
        Err(cause) => {
            let fix = "Check that this machine can reach the relay, and that `mcp` is its MCP URL.";
            report.error(rules::MCP, "mcp", &format!("The relay cannot be used: {cause}."), fix);
        }
    }
}

/// The error is a field, a problem and a fix.
fn relay_source(session: &EmbedSession) -> Result<Source, (&'static str, &'static str, &'static str)> {
    let Some(url) = &session.mcp else {
        let fix = "Send direct: true if the page serves its own tools, else the relay's URL as `mcp`.";
        return Err(("direct", "The page is `on` with neither `direct` nor `mcp`.", fix));
    };
    let Ok(url) = net::parse_web_url(url) else {
        return Err(("mcp", "`mcp` is not an http or https URL.", "Send the relay's absolute MCP URL."));
    };
    if session.expires.is_some_and(|expires| time_left(expires).is_zero()) {
        return Err(("expires", "`expires` lies in the past.", "Send Unix milliseconds, and renew the key in time."));
    }
    Ok(Source::Http(url))
}

/// Stands in for the link until the first listing ends. `None` if a malformed message, reported already, ended it.
async fn carry(
    visit: &mut Visit<'_>,
    mode: CheckMode,
    upstream: &Upstream,
    outbox: &Outbox,
) -> Result<Option<Arc<AppCatalog>>, String> {
    let patience = visit.plan.patience;
    let deadline = Instant::now() + patience;
    let mut round = std::pin::pin!(upstream.next_round());
    let mut assembler = Assembler::default();
    loop {
        tokio::select! {
            biased;
            () = &mut round => return upstream.catalog().map(Some).ok_or_else(|| upstream.problem().unwrap_or_default()),
            Some(frame) = outbox.next() => if let Some((_, json)) = assembler.take(&frame.into_data())? {
                visit.tab.post_mcp(Frame::Parent, &String::from_utf8_lossy(&json));
            },
            said = visit.next(deadline) => match said {
                Some(Said::Mcp(json)) if mode == CheckMode::Direct => upstream.peer.receive(&json, None),
                Some(Said::Malformed) => return Ok(None),
                Some(_) => {}
                None => {
                    let method = if upstream.peer.revision().is_some() { "tools/list" } else { "initialize" };
                    return Err(format!("it did not answer {method} within {} s", patience.as_secs()));
                }
            },
        }
    }
}

fn judge(catalog: &AppCatalog, report: &Report) {
    report.tried(rules::MCP);
    report.tried(rules::TOOL);
    if catalog.offer.tools.is_empty() {
        let fix = "Register the tools before the page reports `on`, or send notifications/tools/list_changed later.";
        report.note(rules::TOOL, "", "The app lists no tools.", fix);
    }
    let mut names = HashSet::new();
    for (index, entry) in catalog.offer.tools.iter().enumerate() {
        let members: Members = entry.parse().unwrap_or_default();
        match members.get("name").and_then(RawValue::text).and_then(|name| catalog.tool_called(&name)) {
            None => {
                report.error(rules::TOOL, &format!("tools/{index}"), "It has no name, so it is left out.", "Name it.")
            }
            Some(tool) if !names.insert(&tool.own_name) => {
                report.error(rules::TOOL, &tool.own_name, "A second tool of this name is left out.", "Rename one.");
            }
            Some(tool) => judge_schemas(tool, &members, report),
        }
    }
    let checked = |tool: &Tool| CheckedTool {
        name: tool.own_name.clone(),
        offered_as: tool.listed_name.clone(),
        description: tool.description.clone(),
        listed: tool.is_listed,
    };
    report.facts.borrow_mut().tools = catalog.tools.iter().map(checked).collect();
}

fn judge_schemas(tool: &Tool, given: &Members, report: &Report) {
    let schema = |members: &Members, key: &str| members.get(key).and_then(|raw| raw.parse::<Value>().ok());
    let Some(Ok(offered)) = tool.entry.as_ref().map(RawObject::parse::<Members>) else {
        let cause = schema(given, "inputSchema").and_then(|input| catalog::input_schema(&input).err());
        let cause = cause.unwrap_or_else(|| "its input schema is too deep, or has an invalid x-mcp-header".into());
        let fix = r#"Give it an inputSchema with type: "object", and put its inputs under properties."#;
        return report.error(rules::TOOL, &tool.own_name, &format!("It is left out of the list: {cause}."), fix);
    };
    let mut changes = Vec::new();
    for key in ["inputSchema", "outputSchema"] {
        compare(key.into(), schema(given, key).as_ref(), schema(&offered, key).as_ref(), &mut changes);
    }
    if !changes.is_empty() {
        let problem = format!("The gateway repairs its schema: {}.", changes.join("; "));
        report.note(rules::TOOL_SCHEMA, &tool.own_name, &problem, "None is needed. To choose the result, write it so.");
    }
}

fn compare(path: String, given: Option<&Value>, offered: Option<&Value>, changes: &mut Vec<String>) {
    // Neither of these changes what a tool accepts.
    let is_trivial = path.ends_with("Schema/$schema")
        || (given.is_none() && offered == Some(&json!({})) && path.ends_with("/properties"));
    match (given, offered) {
        _ if given == offered || is_trivial || changes.len() == CHANGES => {}
        (Some(Value::Object(given)), Some(Value::Object(offered))) => {
            for key in given.keys().chain(offered.keys().filter(|key| !given.contains_key(*key))) {
                compare(format!("{path}/{key}"), given.get(key), offered.get(key), changes);
            }
        }
        (None, _) => changes.push(format!("adds {path}")),
        (_, None) => changes.push(format!("drops {path}")),
        _ => changes.push(format!("rewrites {path}")),
    }
}
