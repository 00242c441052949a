//! Validate UI: one turn of the chat, with the skill and the authority that the person chose.

use std::path::Path;

use anyhow::{Result, ensure};

use super::{browser, skills};
use crate::apps::directory::WEB;
use crate::chat::Job;
use crate::contract::{Authority, ValidateRequest};
use crate::server::Gateway;

pub fn begin(gateway: &'static Gateway, workspace: &Path, request: &ValidateRequest) -> Result<()> {
    ensure!(!request.task.trim().is_empty(), "say what is to be checked");
    let (app, place, advice) = match request.browser {
        true => (browser::APP, "in the signed-in browser", "Use the app `playwright`."),
        false => (WEB, "in the web viewer", "The signed-in browser cannot be had here. Use the app `web`."),
    };
    let authority = match request.authority {
        Authority::Confirm => "confirming writes",
        Authority::Full => "with full authority",
    };
    let prompt = format!("Validate UI {place}, {authority}: {}", request.task.trim());
    let briefing = format!("{advice} Follow this skill.\n\n{}", skills::for_validation(workspace));
    let job = Job { briefing, authority: request.authority, app };
    gateway.chats.give_job(gateway, workspace, prompt, job).map_err(anyhow::Error::msg)
}
