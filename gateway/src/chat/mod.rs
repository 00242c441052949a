//! The chat: one conversation with Claude Code for each workspace folder, which windows and other peers follow on
//! the WebSocket at `/chat`. `schema/chat.schema.json` describes the frames.

mod claude;
mod conversation;
mod feed;
mod job;
mod permissions;
mod runner;
mod settings;
mod socket;
mod store;

use std::cell::RefCell;
use std::path::Path;
use std::rc::Rc;

use self::conversation::Conversation;
pub use self::job::Job;
pub use self::socket::{accept, keep_own_port};
use crate::contract::PromptRequest;
use crate::home::Home;
use crate::server::Gateway;

const CONVERSATIONS: usize = 64;

pub struct Chats {
    home: Home,
    loaded: RefCell<Vec<Rc<Conversation>>>,
}

impl Chats {
    pub fn new(home: &Home) -> Self {
        Self { home: home.clone(), loaded: RefCell::default() }
    }

    /// Queues a prompt of the person's, and shows them the chat.
    pub fn give_job(&self, gateway: &'static Gateway, folder: &Path, prompt: String, job: Job) -> Result<(), String> {
        settings::check_folder(gateway, folder)?;
        // From a terminal, a failure in the chat might go unseen.
        claude::Launch::plan(gateway, folder).map_err(|error| format!("{error:#}"))?;
        let conversation = self.open(gateway, folder)?;
        let prompt = prompt.parse().map_err(|_| "the prompt is blank")?;
        conversation.prompt(PromptRequest { prompt, request_id: None }, true, Some(job))?;
        conversation.summon_person();
        Ok(())
    }

    fn open(&self, gateway: &'static Gateway, folder: &Path) -> Result<Rc<Conversation>, String> {
        let mut loaded = self.loaded.borrow_mut();
        if let Some(conversation) = loaded.iter().find(|conversation| conversation.folder == folder) {
            return Ok(conversation.clone());
        }
        // Peers and runners hold the ones in use. The rest are on disk.
        loaded.retain(|conversation| Rc::strong_count(conversation) > 1);
        if loaded.len() == CONVERSATIONS {
            return Err(format!("The gateway is at its limit of {CONVERSATIONS} conversations at once."));
        }
        let conversation = Rc::new(Conversation::load(gateway, folder).map_err(|error| format!("{error:#}"))?);
        loaded.push(conversation.clone());
        Ok(conversation)
    }
}
