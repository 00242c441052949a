//! `craft_open`.

use super::input;
use crate::apps::{Failure, Purpose, Wait};
use crate::catalog::{AppCatalog, ListKind, Tool};
use crate::contract::{CraftOpenInput, RawObject};
use crate::mcp::{Caller, message};
use crate::oversight::Policy;
use crate::server::Gateway;
use crate::text::{clip, one_line};

/// Leaves room under 8 KB for the closing line and the envelope.
const RESULT_BYTES: usize = 7000;
const INSTRUCTION_BYTES: usize = 2500;

pub async fn run(
    gateway: &'static Gateway,
    caller: &Caller,
    arguments: Option<RawObject>,
) -> Result<RawObject, Failure> {
    let CraftOpenInput { app } = input::read("craft_open", arguments, &[input::APP, ("app", &["name", "id"])])?;
    let app = input::app_id(gateway, caller, app);
    let _running = gateway.life.begin_call().map_err(Failure::NotRun)?;
    let mut wait = Wait::new(gateway, caller, &app, Purpose::Open);
    let (_, catalog) = wait.until_ready().await?;
    gateway.clients.wait_until_listed(caller, gateway.catalog.edition(ListKind::Tools, caller.agent.listing)).await;
    Ok(message::text_result(describe(&catalog, &gateway.catalog.policy(), wait.foreign_window())))
}

/// The size of a text as it is sent, where an escape takes up to six bytes.
fn json_size(text: &str) -> usize {
    crate::contract::to_json(&text).len()
}

fn describe(catalog: &AppCatalog, policy: &Policy, foreign_window: Option<&str>) -> String {
    let (app, title) = (&catalog.app, &catalog.offer.title);
    let place = foreign_window
        .map(|window| format!(" in {} (no window matches your workspace)", clip(window, 300)))
        .unwrap_or_default();
    let mut text = format!("{title} is open and connected{place}.\n");
    if let Some(instructions) = catalog.offer.instructions.as_deref().map(str::trim).filter(|text| !text.is_empty()) {
        let growth = json_size(&clip(instructions, INSTRUCTION_BYTES)).div_ceil(INSTRUCTION_BYTES * 3 / 2);
        text += &format!("\n{}\n", clip(instructions, INSTRUCTION_BYTES / growth));
    }
    text += &format!("\nCall its tools as {app}_<tool>, or through craft_call. craft_find gives their input schemas.");

    let room = RESULT_BYTES.saturating_sub(json_size(&text));
    let permitted: Vec<&Tool> = catalog.permitted_tools(policy).collect();
    let listed: Vec<&Tool> = permitted.iter().copied().filter(|tool| tool.is_listed).collect();
    let share = (room / listed.len().max(1)).clamp(40, 300);
    let mut shown = 0;
    for tool in listed {
        let name = &tool.listed_name[app.len() + 1..];
        let line = format!("\n- {name}: {}", one_line(&tool.description, share.saturating_sub(name.len() + 5).max(16)));
        if json_size(&text) + json_size(&line) > RESULT_BYTES {
            break;
        }
        text += line.trim_end_matches([':', ' ']);
        shown += 1;
    }
    if shown < permitted.len() {
        text += &format!(
            "\n\n{} more tools are not shown. Search them with craft_find, and run them with craft_call.",
            permitted.len() - shown
        );
    }
    text
}
