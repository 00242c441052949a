//! Claude Code's requests for leave to run a tool, and what the person has allowed.

use std::cell::RefCell;

use serde_json::Value;

use super::claude::Input;
use super::conversation::Conversation;
use super::job::Ruling;
use crate::apps;
use crate::bounded::Bounded;
use crate::catalog::names;
use crate::contract::{
    ChatUpdate, PermissionAnswer, PermissionChoice, PermissionRequest, PermissionResolved, RawObject,
};
use crate::home::Flush;
use crate::text::fingerprint;

pub const CRAFT: &str = "mcp__craft__";
const OPEN: usize = 64;
const REMEMBERED: usize = 1024;
const DECLINED: &str = "Not run: the person declined this call.";
pub const NOBODY: &str = "Not run: it needs the person's approval, and nobody is there to answer. \
    Only the chat in an editor or the workbench can approve a tool; open it for this workspace and ask again.";

#[derive(Default)]
pub struct Permissions(RefCell<Vec<Open>>);

struct Open {
    request: PermissionRequest,
    reach: Option<Reach>,
    claude: Input,
}

/// What an answer that lasts would cover.
struct Reach {
    tool: String,
    app: Option<String>,
}

impl Reach {
    /// `None` for a `craft_call` that does not plainly name its target, since that tool reaches every app.
    fn of(tool: &str, input: &RawObject) -> Option<Self> {
        let Some(own) = tool.strip_prefix(CRAFT) else { return Some(Self { tool: tool.into(), app: None }) };
        if own != "craft_call" {
            return Some(Self {
                tool: tool.into(),
                app: names::app_of(own).filter(|app| *app != "craft").map(Into::into),
            });
        }
        let input: Value = input.parse().ok()?;
        let app = input["app"].as_str().filter(|app| names::check_app_id(app).is_ok())?;
        Some(Self { tool: format!("{CRAFT}{app}_{}", input["tool"].as_str()?), app: Some(app.into()) })
    }

    fn grant(&self, conversation: &Conversation) -> String {
        let subject = self.app.as_ref().map_or_else(|| format!("tool {}", self.tool), |app| format!("app {app}"));
        fingerprint(&format!("{}\0{subject}", conversation.folder.display()), 32)
    }

    fn is_allowed(&self, conversation: &Conversation) -> bool {
        conversation.store.get().allowed.contains(&self.tool)
            || conversation.gateway.state.get().chat_grants.contains(&self.grant(conversation))
    }

    fn remember(&self, conversation: &Conversation, choice: PermissionChoice) {
        let add = |list: &mut Vec<String>, entry| _ = list.push_bounded(entry, REMEMBERED);
        match choice {
            PermissionChoice::Conversation => {
                conversation.store.update(|record| add(&mut record.allowed, self.tool.clone()))
            }
            PermissionChoice::Always => {
                let grant = self.grant(conversation);
                let saved =
                    conversation.gateway.state.update(Flush::Later, |stored| add(&mut stored.chat_grants, grant));
                _ = saved.inspect_err(|error| tracing::warn!("{error:#}"));
            }
            PermissionChoice::Once | PermissionChoice::Deny => {}
        }
    }
}

impl Permissions {
    pub fn ask(&self, conversation: &Conversation, claude: &Input, id: String, tool: String, input: RawObject) {
        let reach = Reach::of(&tool, &input);
        let target = reach.as_ref().map_or(&tool, |reach| &reach.tool);
        let ruling = conversation.job.borrow().as_ref().map(|job| job.rule_on(conversation.gateway, target));
        let may_last = reach.as_ref().filter(|_| ruling != Some(Ruling::Confirm));
        // The person has not seen this call, so a policy of `ask` still applies to it.
        if ruling == Some(Ruling::Allow) || may_last.is_some_and(|reach| reach.is_allowed(conversation)) {
            return claude.allow(&id, &input);
        } else if self.0.borrow().len() == OPEN {
            return claude.deny(&id, &format!("Not run: the limit is {OPEN} calls waiting for approval."));
        }
        let title = |app: &String| {
            apps::find_title(conversation.gateway, Some(&conversation.folder), app).unwrap_or_else(|_| app.clone())
        };
        let app = reach.as_ref().and_then(|reach| reach.app.as_ref()).map(title);
        let lasting = may_last.iter().flat_map(|_| [PermissionChoice::Conversation, PermissionChoice::Always]);
        let choices = [PermissionChoice::Once].into_iter().chain(lasting).chain([PermissionChoice::Deny]).collect();
        let request = PermissionRequest { id, tool, input, app, choices };
        conversation.tell(&ChatUpdate::PermissionRequest(request.clone()));
        // A chat that is hidden stays connected.
        conversation.summon_person();
        self.0.borrow_mut().push(Open { request, reach, claude: claude.clone() });
    }

    pub fn answer(&self, conversation: &Conversation, PermissionAnswer { id, choice }: PermissionAnswer) {
        let is_it = |open: &mut Open| open.request.id == id && open.request.choices.contains(&choice);
        // Another window may have answered first.
        let Some(Open { request, reach, claude }) = self.0.borrow_mut().extract_if(.., is_it).next() else { return };
        if choice == PermissionChoice::Deny {
            claude.deny(&id, DECLINED);
        } else {
            reach.inspect(|reach| reach.remember(conversation, choice));
            if let (Some(tool), Ok(input)) = (request.tool.strip_prefix(CRAFT), request.input.parse::<Value>()) {
                conversation.gateway.approvals.grant(&conversation.folder, tool, &input);
            }
            claude.allow(&id, &request.input);
        }
        conversation.tell(&ChatUpdate::PermissionResolved(PermissionResolved { id, choice: Some(choice) }));
    }

    pub fn deny_all(&self, conversation: &Conversation, message: &str) {
        self.0.borrow().iter().for_each(|open| open.claude.deny(&open.request.id, message));
        self.withdraw(conversation, None);
    }

    /// Closes this request, or all of them.
    pub fn withdraw(&self, conversation: &Conversation, id: Option<&str>) {
        let is_meant = |open: &mut Open| id.is_none_or(|id| open.request.id == id);
        let withdrawn: Vec<Open> = self.0.borrow_mut().extract_if(.., is_meant).collect();
        for Open { request, .. } in withdrawn {
            conversation.tell(&ChatUpdate::PermissionResolved(PermissionResolved { id: request.id, choice: None }));
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.borrow().is_empty()
    }

    pub fn requests(&self) -> Vec<ChatUpdate> {
        self.0.borrow().iter().map(|open| ChatUpdate::PermissionRequest(open.request.clone())).collect()
    }
}
