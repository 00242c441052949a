//! One workspace's conversation: its history, its queue, and the peers that follow and steer it.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use tokio::sync::Notify;
use tokio::task::AbortHandle;

use super::feed::{Frame, History, Peer, frame};
use super::job::Job;
use super::permissions::Permissions;
use super::runner;
use super::settings::has_folder;
use super::store::Store;
use crate::contract::{
    ChatError, ChatPrompt, ChatQueue, ChatStatus, ChatUpdate, LinkCommand, PromptRequest, TurnStatus,
};
use crate::server::Gateway;
use crate::text::one_line;

const PEERS: usize = 64;
const QUEUED: usize = 32;
const PROMPT_BYTES: usize = 256 * 1024;
const REQUEST_ID_BYTES: usize = 256;

pub struct Conversation {
    pub gateway: &'static Gateway,
    pub folder: PathBuf,
    pub store: Store,
    pub permissions: Permissions,
    /// Tells the runner of a new prompt, a wish to stop, or a change of peers.
    pub changed: Notify,
    pub is_stop_wanted: Cell<bool>,
    /// The terms of the running turn.
    pub job: RefCell<Option<Job>>,
    history: RefCell<History>,
    /// The pieces of the block that is being written. The whole block takes their place.
    draft: RefCell<History>,
    peers: RefCell<Vec<Rc<Peer>>>,
    queue: RefCell<VecDeque<(ChatPrompt, Option<Job>)>>,
    /// `Some` during a turn.
    running: RefCell<Option<ChatStatus>>,
    runner: RefCell<Option<AbortHandle>>,
}

impl Conversation {
    pub fn load(gateway: &'static Gateway, folder: &Path) -> anyhow::Result<Self> {
        let (store, history) = Store::load(&gateway.chats.home, folder)?;
        let conversation = Self {
            gateway,
            folder: folder.to_owned(),
            store,
            permissions: Permissions::default(),
            changed: Notify::new(),
            is_stop_wanted: Cell::default(),
            job: RefCell::default(),
            history: RefCell::new(history),
            draft: RefCell::default(),
            peers: RefCell::default(),
            queue: RefCell::default(),
            running: RefCell::default(),
            runner: RefCell::default(),
        };
        if conversation.store.get().running == Some(true) {
            conversation.complain("The gateway ended during this turn. Send a prompt to go on.");
        }
        // Handed back rather than run, as they were written to follow a turn that did not end.
        for prompt in conversation.store.get().queued.clone() {
            conversation.complain(&format!("This prompt was still queued, and was not sent:\n\n{prompt}"));
        }
        conversation.store.update(|record| (record.running, record.queued) = (None, Vec::new()));
        Ok(conversation)
    }

    pub fn join(&self, peer: &Rc<Peer>) -> Result<(), String> {
        let mut peers = self.peers.borrow_mut();
        // Counted apart, so that clients with the token cannot keep the person out.
        if peers.iter().filter(|other| other.is_person == peer.is_person).count() == PEERS {
            return Err(format!("This conversation is at its limit of {PEERS} peers."));
        }
        peers.push(peer.clone());
        self.catch_up(peer);
        self.changed.notify_one();
        Ok(())
    }

    pub fn leave(&self, peer: &Rc<Peer>) {
        self.peers.borrow_mut().retain(|other| !Rc::ptr_eq(other, peer));
        self.changed.notify_one();
    }

    pub fn has_person(&self) -> bool {
        self.peers.borrow().iter().any(|peer| peer.is_person)
    }

    /// Asks the workspace's windows to show the chat. Returns whether any could be asked.
    pub fn summon_person(&self) -> bool {
        let windows = self.gateway.apps.windows.borrow();
        let own = windows.iter().filter(|window| window.is_linked() && has_folder(window, &self.folder));
        own.inspect(|window| window.send(&LinkCommand::ShowChatCommand)).count() > 0
    }

    pub fn prompt(self: &Rc<Self>, request: PromptRequest, is_person: bool, job: Option<Job>) -> Result<(), String> {
        let PromptRequest { prompt, request_id } = request;
        if prompt.len() > PROMPT_BYTES || request_id.as_ref().is_some_and(|id| id.len() > REQUEST_ID_BYTES) {
            return Err("Not sent: the limit is 256 KiB for a prompt, and 256 bytes for its requestId.".into());
        } else if prompt.trim().is_empty() {
            return Err("Not sent: the prompt is blank.".into());
        } else if !is_person && prompt.trim_start_matches(is_blank).starts_with('/') {
            return Err(
                "Not sent: a slash command can change Claude Code's settings, so only a window may send one.".into()
            );
        } else if self.queue.borrow().len() == QUEUED {
            return Err(format!("Not sent: the limit is {QUEUED} queued prompts."));
        }
        let external = (!is_person).then_some(true);
        self.queue.borrow_mut().push_back((ChatPrompt { prompt: prompt.into(), request_id, external }, job));
        if self.is_running() {
            self.announce_queue();
        }
        let mut runner = self.runner.borrow_mut();
        if runner.as_ref().is_none_or(AbortHandle::is_finished) {
            *runner = Some(tokio::task::spawn_local(runner::run(self.clone())).abort_handle());
        }
        self.changed.notify_one();
        Ok(())
    }

    pub fn stop(&self) {
        self.is_stop_wanted.set(self.is_running() || !self.queue.borrow().is_empty());
        self.changed.notify_one();
    }

    pub fn clear(&self) {
        self.runner.take().inspect(AbortHandle::abort);
        self.queue.take();
        self.end_turn();
        self.history.take();
        self.store.clear();
        self.peers.borrow().iter().for_each(|peer| self.reset(peer));
    }

    pub fn is_running(&self) -> bool {
        self.running.borrow().is_some()
    }

    /// Begins the turn of the next prompt, and returns its text.
    pub fn begin_next(&self) -> Option<String> {
        let (next, job) = self.queue.borrow_mut().pop_front()?;
        self.begin_turn(next.request_id.clone());
        self.announce_queue();
        let text =
            job.as_ref().map_or_else(|| next.prompt.clone(), |job| format!("{}\n\n{}", next.prompt, job.briefing));
        self.job.replace(job);
        self.record(frame(&ChatUpdate::ChatPrompt(next)));
        Some(text)
    }

    pub fn begin_turn(&self, request_id: Option<String>) {
        let status = ChatStatus { status: TurnStatus::Running, request_id };
        self.tell(&ChatUpdate::ChatStatus(status.clone()));
        self.running.replace(Some(status));
        self.store.update(|record| record.running = Some(true));
    }

    pub fn end_turn(&self) {
        self.job.take();
        self.permissions.withdraw(self, None);
        self.is_stop_wanted.set(false);
        self.drop_draft();
        self.store.update(|record| record.running = None);
        if let Some(running) = self.running.take() {
            self.tell(&ChatUpdate::ChatStatus(ChatStatus { status: TurnStatus::Exited, ..running }));
        }
    }

    pub fn complain(&self, message: &str) {
        let request_id = self.running.borrow().as_ref().and_then(|running| running.request_id.clone());
        self.record(frame(&ChatUpdate::ChatError(ChatError { message: message.into(), request_id })));
    }

    /// Sends a frame to every peer, and keeps it for later ones.
    pub fn record(&self, frame: Frame) {
        self.record_unsaved(frame);
        self.save();
    }

    /// For one of a run of frames. Call `save` before the next `await`, so that no peer sees what a kill would lose.
    pub fn record_unsaved(&self, frame: Frame) {
        self.broadcast(&frame);
        self.store.append(&frame);
        self.history.borrow_mut().push(frame);
    }

    pub fn save(&self) {
        self.store.save(&self.history.borrow());
    }

    pub fn record_draft(&self, frame: Frame) {
        self.broadcast(&frame);
        self.draft.borrow_mut().push(frame);
    }

    pub fn drop_draft(&self) {
        self.draft.take();
    }

    /// Tells the present peers of a change of state. Later ones get the state itself.
    pub fn tell(&self, update: &ChatUpdate) {
        self.broadcast(&frame(update));
    }

    pub fn send(&self, peer: &Peer, frame: Frame) {
        if peer.is_too_far_behind() {
            peer.drop_waiting();
            self.reset(peer);
        }
        peer.send(frame);
    }

    fn broadcast(&self, frame: &Frame) {
        self.peers.borrow().iter().for_each(|peer| self.send(peer, frame.clone()));
    }

    fn reset(&self, peer: &Peer) {
        if peer.is_too_far_behind() {
            peer.drop_waiting();
        }
        peer.send(frame(&ChatUpdate::ChatReset));
        self.catch_up(peer);
    }

    fn catch_up(&self, peer: &Peer) {
        self.history.borrow().iter().chain(self.draft.borrow().iter()).for_each(|frame| peer.send(frame.clone()));
        let queue = (!self.queue.borrow().is_empty()).then(|| self.queue_update());
        let status = self.running.borrow().clone().unwrap_or(ChatStatus { status: TurnStatus::Idle, request_id: None });
        let state = queue.into_iter().chain(self.permissions.requests()).chain([ChatUpdate::ChatStatus(status)]);
        state.for_each(|update| peer.send(frame(&update)));
    }

    fn announce_queue(&self) {
        let prompts = self.queue.borrow().iter().map(|(queued, _)| queued.prompt.clone()).collect();
        self.store.update(|record| record.queued = prompts);
        self.tell(&self.queue_update());
    }

    fn queue_update(&self) -> ChatUpdate {
        let prompts = self.queue.borrow().iter().map(|(queued, _)| one_line(&queued.prompt, 200)).collect();
        ChatUpdate::ChatQueue(ChatQueue { prompts })
    }
}

/// What JavaScript's `trim` removes.
fn is_blank(letter: char) -> bool {
    letter.is_whitespace() || letter == '\u{feff}'
}
