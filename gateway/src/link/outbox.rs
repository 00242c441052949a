//! What is waiting to go to a window. Commands go first, and apps take turns chunk by chunk, so one large message
//! delays neither the heartbeat nor another app.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;

use tokio::sync::Notify;
use tokio_tungstenite::tungstenite::Message;

use super::chunks::Outgoing;
use crate::contract::{self, ByeCommand, ByeReason, LinkCommand};
use crate::limits;
use crate::net::Parts;

/// A window that lets this much pile up has stopped reading.
const COMMANDS: usize = 4096;
const BYTES_PER_APP: usize = 2 * limits::MESSAGE_BYTES;

pub struct Outbox {
    pub id: u64,
    commands: RefCell<VecDeque<String>>,
    /// One queue for each app that has something to send, in the order of their turns.
    lanes: RefCell<VecDeque<Lane>>,
    is_closed: Cell<bool>,
    filled: Notify,
}

struct Lane {
    app: String,
    messages: VecDeque<Outgoing>,
    bytes: usize,
}

impl Outbox {
    pub fn new() -> Self {
        Self {
            id: fastrand::u64(..),
            commands: RefCell::default(),
            lanes: RefCell::default(),
            is_closed: Cell::default(),
            filled: Notify::new(),
        }
    }

    pub fn command(&self, command: &LinkCommand) {
        if self.commands.borrow().len() >= COMMANDS {
            self.close();
        } else if !self.is_closed.get() {
            self.commands.borrow_mut().push_back(contract::to_json(command));
            self.filled.notify_one();
        }
    }

    pub fn say_bye(&self, reason: ByeReason, message: &str) {
        self.command(&LinkCommand::ByeCommand(ByeCommand { reason, message: message.into() }));
        self.close();
    }

    /// Commands already queued still go out.
    pub fn close(&self) {
        self.is_closed.set(true);
        self.lanes.take();
        self.filled.notify_one();
    }

    /// The next frame, or `None` once closed.
    pub async fn next(&self) -> Option<Message> {
        loop {
            if let Some(command) = self.commands.borrow_mut().pop_front() {
                return Some(Message::text(command));
            }
            if let Some(frame) = self.next_chunk() {
                return Some(Message::binary(frame));
            }
            if self.is_closed.get() {
                return None;
            }
            self.filled.notified().await;
        }
    }

    fn next_chunk(&self) -> Option<Vec<u8>> {
        let mut lanes = self.lanes.borrow_mut();
        let mut lane = lanes.pop_front()?;
        let (frame, taken) = lane.messages.front_mut()?.next_frame(&lane.app);
        lane.bytes -= taken;
        if lane.messages[0].is_sent() {
            lane.messages.pop_front();
        }
        if !lane.messages.is_empty() {
            lanes.push_back(lane);
        }
        Some(frame)
    }
}

/// The way to one document in one panel, over one link.
#[derive(Clone)]
pub struct PageChannel {
    outbox: Rc<Outbox>,
    app: String,
    page: String,
}

impl PageChannel {
    pub fn new(outbox: Rc<Outbox>, app: &str, page: &str) -> Self {
        Self { outbox, app: app.to_owned(), page: page.to_owned() }
    }

    /// An error means that nothing was sent.
    pub fn send(&self, message: Parts) -> Result<(), String> {
        if self.outbox.is_closed.get() {
            return Err("the link to its window has ended".into());
        }
        let size = message.size();
        if size > limits::MESSAGE_BYTES {
            return Err(format!("the request is over {}", limits::MESSAGE_LIMIT));
        }
        let mut lanes = self.outbox.lanes.borrow_mut();
        let index = lanes.iter().position(|lane| lane.app == self.app).unwrap_or_else(|| {
            lanes.push_back(Lane { app: self.app.clone(), messages: VecDeque::new(), bytes: 0 });
            lanes.len() - 1
        });
        let lane = &mut lanes[index];
        if lane.bytes + size > BYTES_PER_APP {
            return Err("its window has not yet taken the earlier requests".into());
        }
        lane.bytes += size;
        lane.messages.push_back(Outgoing::new(&self.page, message));
        self.outbox.filled.notify_one();
        Ok(())
    }
}

impl PartialEq for PageChannel {
    fn eq(&self, other: &Self) -> bool {
        (self.outbox.id, &self.app, &self.page) == (other.outbox.id, &other.app, &other.page)
    }
}
