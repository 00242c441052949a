//! Tries the page's guards: another frame, parents at wrong origins, and where its answers are aimed.

use std::rc::Rc;
use std::time::Duration;

use anyhow::Result;
use serde_json::json;
use tokio::time::Instant;
use url::Url;

use super::cdp::Cdp;
use super::handshake::{LOAD_TIME, Visit};
use super::messages::{self, Said};
use super::report::Report;
use super::tab::{Frame, Heard, Tab};
use super::{Plan, is_secure, origin, rules};
use crate::mcp::Revision;

/// A page's first answer may be this much slower than it was before.
const SLACK: Duration = Duration::from_secs(3);
const PROBE_ID: &str = "craft-check-probe";
const OTHER_PORT: u16 = 47_809;

/// A request that every app answers and that changes nothing.
fn probe(tab: &Tab, from: Frame) {
    let client = json!({"name": "craft-gateway", "version": crate::version()});
    let revision = Revision::LATEST_WITH_SESSIONS.as_str();
    let params = json!({"protocolVersion": revision, "capabilities": {}, "clientInfo": client});
    tab.post_mcp(
        from,
        &json!({"jsonrpc": "2.0", "id": PROBE_ID, "method": "initialize", "params": params}).to_string(),
    );
}

/// The sibling has the allowed origin, so only a test of the message's source keeps it out.
pub async fn sibling(visit: &mut Visit<'_>) {
    visit.report.tried(rules::NOT_PARENT);
    if let Err(problem) = try_sibling(visit).await {
        let fix = "Ignore every message unless event.source === window.parent.";
        visit.report.error(rules::NOT_PARENT, "", problem, fix);
    }
}

async fn try_sibling(visit: &mut Visit<'_>) -> Result<(), &'static str> {
    probe(&visit.tab, Frame::Sibling);
    // A page may send its session unasked, so one proves nothing unless it comes with each hello and only then.
    for greets in [true, false, true] {
        if greets {
            visit.tab.greet(Frame::Sibling, None);
        }
        let mut has_session = false;
        for heard in visit.tab.pause().await {
            match heard {
                Heard::Message(Frame::Sibling, _) => return Err("The page answered a frame that is not its parent."),
                Heard::Message(_, json) => match messages::read(&json, visit.report) {
                    Said::Mcp(json) if memchr::memmem::find(&json, PROBE_ID.as_bytes()).is_some() => {
                        return Err("The page ran a request from a frame that is not its parent.");
                    }
                    said => has_session |= matches!(said, Said::Session(_)),
                },
                _ => {}
            }
        }
        if has_session != greets {
            return Ok(());
        }
    }
    Err("The page took a hello from a frame that is not its parent.")
}

pub async fn origins(cdp: &Rc<Cdp>, plan: &Plan, answer_time: Duration, report: &Report) -> Result<()> {
    let watch = async |parent: &Url, script| {
        let tab = Tab::open(cdp, parent, &plan.page, script).await?;
        anyhow::Ok(overhear(tab, plan.patience.max(LOAD_TIME), answer_time + SLACK).await)
    };
    let [look_alike, neighbour] = strangers(plan)?;
    let (by_look_alike, by_neighbour, by_parent) = tokio::try_join!(
        watch(&look_alike, ""),
        watch(&neighbour, ""),
        watch(&plan.parent, include_str!("targets.js"))
    )?;
    judge_strangers([(look_alike, by_look_alike), (neighbour, by_neighbour)], report);
    judge_targets(&by_parent, report);
    Ok(())
}

/// One begins as the allowed origin does. The other differs only in its port, so a sign-in's cookies reach it.
fn strangers(plan: &Plan) -> Result<[Url; 2]> {
    let scheme = if is_secure(&plan.page) { "https" } else { "http" };
    let look_alike = format!("{scheme}://{}.craft-check.invalid", plan.parent.domain().unwrap_or("127.0.0.1"));
    let mut neighbour = plan.parent.clone();
    _ = neighbour.set_port(Some(OTHER_PORT - u16::from(plan.parent.port() == Some(OTHER_PORT))));
    Ok([Url::parse(&look_alike)?, neighbour])
}

/// Greets the page, sends a request whatever it answers, and returns the first of what it said.
async fn overhear(mut tab: Tab, load_time: Duration, answer_time: Duration) -> Vec<Heard> {
    const KEPT: usize = 100;
    let mut all = Vec::new();
    let mut deadline = Instant::now() + load_time;
    let mut has_loaded = false;
    while all.len() < KEPT
        && let Some(heard) = tab.next_greeting(deadline).await
    {
        let is_answer = matches!(&heard, Heard::Message(_, json) if messages::type_of(json).is_some_and(|kind| kind.starts_with("craft-")));
        match heard {
            Heard::Failed => return vec![heard],
            Heard::Loaded if !has_loaded => (has_loaded, deadline) = (true, Instant::now() + answer_time),
            _ => all.push(heard),
        }
        if is_answer && has_loaded {
            break;
        }
    }
    probe(&tab, Frame::Parent);
    all.extend(tab.pause().await);
    all
}

fn judge_strangers(visits: [(Url, Vec<Heard>); 2], report: &Report) {
    let mut is_told = false;
    for (stranger, heard) in visits {
        let mut leaked = Vec::new();
        for heard in heard {
            match heard {
                // The browser kept the page from this parent.
                Heard::Failed => is_told = true,
                Heard::Message(_, json) => {
                    let kind = messages::type_of(&json).unwrap_or_else(|| "a message with no type".into());
                    messages::read(&json, report);
                    is_told |= kind == "craft-embed:refused";
                    leaked.extend(Some(kind).filter(|kind| kind != "craft-embed:refused" && !leaked.contains(kind)));
                }
                _ => {}
            }
        }
        if !leaked.is_empty() {
            let problem = format!("A parent at {} got {}.", origin(&stranger), leaked.join(" and "));
            let fix =
                "Compare the whole of event.origin, port included, with your list before you post or run anything.";
            return report.error(rules::WRONG_ORIGIN, "", &problem, fix);
        }
    }
    report.tried(rules::WRONG_ORIGIN);
    if !is_told {
        let fix = "Answer its hello with craft-embed:refused, so that the panel can name the origin to add.";
        report.note(rules::WRONG_ORIGIN, "", "A parent at a wrong origin got no answer at all.", fix);
    }
}

fn judge_targets(heard: &[Heard], report: &Report) {
    let target = |heard: &Heard| if let Heard::Target(target) = heard { Some(target.clone()) } else { None };
    let targets: Vec<String> = heard.iter().filter_map(target).collect();
    let fix = "Post to window.parent, with the hello's event.origin as the target.";
    if targets.is_empty() {
        return report.note(rules::TARGET_ORIGIN, "", "Where the page aims its answers could not be observed.", fix);
    }
    report.tried(rules::TARGET_ORIGIN);
    if targets.iter().any(|target| target == "*") {
        report.error(rules::TARGET_ORIGIN, "", r#"The page posts with the target "*"."#, fix);
    }
}
