//! Applies the policy to one call.

use std::fmt::Write;

use crate::apps::{Failure, Wait, questions};
use crate::contract::{Question, RawValue, ToolPolicy};
use crate::mcp::Caller;
use crate::server::Gateway;
use crate::text::{clip, one_line};

const SHOWN_BYTES: usize = 32 * 1024;

/// Whether the person has said yes to this call.
#[derive(PartialEq)]
pub enum Permit {
    Unasked,
    /// In the chat, where an earlier choice may have answered for them.
    Passed,
    Given,
}

impl Permit {
    pub fn new(caller: &Caller) -> Self {
        if caller.is_approved.get() { Self::Passed } else { Self::Unasked }
    }

    /// For a call that only the gateway's own question can cover.
    pub fn insist(&mut self) {
        if *self == Self::Passed {
            *self = Self::Unasked;
        }
    }

    /// Returns `false` if the person was asked and said yes. Time has then passed, so the call must be routed afresh
    /// and checked again.
    pub async fn check(
        &mut self,
        gateway: &'static Gateway,
        wait: &mut Wait<'_>,
        policy: ToolPolicy,
        name: &str,
        arguments: Option<&RawValue>,
    ) -> Result<bool, Failure> {
        match policy {
            ToolPolicy::Deny => {
                Err(Failure::NotRun(format!("the user's policy denies {name}. Do not look for another way to run it.")))
            }
            ToolPolicy::Ask if *self == Self::Unasked => {
                Box::pin(ask(gateway, wait, name, arguments)).await?;
                *self = Self::Given;
                Ok(false)
            }
            _ => Ok(true),
        }
    }
}

async fn ask(
    gateway: &'static Gateway,
    wait: &mut Wait<'_>,
    name: &str,
    arguments: Option<&RawValue>,
) -> Result<(), Failure> {
    let needs = format!("{name} needs the user's approval");
    let no_window =
        || Failure::NotRun(format!("{needs}, and this workspace has no window to ask in. Ask the user to open one."));
    let place = wait.place_to_ask().ok_or_else(no_window)?;
    let text = format!("{} wants to run {}.", wait.caller().name(), one_line(name, 200));
    let question = Question {
        detail: arguments.map(legible),
        ..questions::choose(text, &[("allow", "Allow once"), ("deny", "Deny")])
    };
    match wait
        .during(&format!("{needs}, and is waiting for it."), questions::ask_patiently(gateway, &place, question))
        .await?
    {
        Ok(answer) if answer.choice == "allow" => Ok(()),
        Ok(_) => Err(Failure::NotRun(format!("the user declined {name}."))),
        Err(cause) => Err(Failure::NotRun(format!("{needs}, and {cause}."))),
    }
}

/// The arguments as they will be sent. Characters that could hide or reorder text are shown as escapes.
fn legible(arguments: &RawValue) -> String {
    let json = String::from_utf8_lossy(arguments.bytes());
    let mut text = String::new();
    for letter in clip(&json, SHOWN_BYTES).chars() {
        match letter {
            '\u{7f}'..='\u{9f}'
            | '\u{200b}'..='\u{200f}'
            | '\u{2028}'..='\u{202e}'
            | '\u{2060}'..='\u{2069}'
            | '\u{feff}' => {
                _ = write!(text, "\\u{:04x}", u32::from(letter));
            }
            _ => text.push(letter),
        }
    }
    if json.len() > SHOWN_BYTES {
        text = format!("Only the first 32 KiB of {} bytes are shown.\n{text}", json.len());
    }
    text
}
