//! The frames that a conversation keeps, and those that wait for each peer. All of them share one copy of a frame.

use std::cell::RefCell;
use std::collections::VecDeque;

use tokio::sync::Notify;
use tokio_tungstenite::tungstenite::Utf8Bytes;

use crate::contract::{self, ChatUpdate};

const FRAMES: usize = 20_000;
const BYTES: usize = 32 << 20;
/// A peer has room for a whole catch-up, which is two histories at most, and one more.
const HISTORIES_BEHIND: usize = 3;

pub type Frame = Utf8Bytes;

pub fn frame(update: &ChatUpdate) -> Frame {
    contract::to_json(update).into()
}

/// The latest frames, within the limits.
#[derive(Default)]
pub struct History(Frames);

impl History {
    pub fn push(&mut self, frame: Frame) {
        self.0.push(frame);
        while self.0.is_over(1) && self.0.all.len() > 1 {
            self.0.pop();
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = &Frame> {
        self.0.all.iter()
    }

    pub fn bytes(&self) -> usize {
        self.0.bytes
    }
}

pub struct Peer {
    /// It holds the window key, and so speaks for the person.
    pub is_person: bool,
    waiting: RefCell<Frames>,
    filled: Notify,
}

impl Peer {
    pub fn new(is_person: bool) -> Self {
        Self { is_person, waiting: RefCell::default(), filled: Notify::new() }
    }

    pub fn send(&self, frame: Frame) {
        self.waiting.borrow_mut().push(frame);
        self.filled.notify_one();
    }

    pub fn is_too_far_behind(&self) -> bool {
        self.waiting.borrow().is_over(HISTORIES_BEHIND)
    }

    pub fn drop_waiting(&self) {
        self.waiting.take();
    }

    /// The next frame, and whether more are waiting.
    pub async fn next(&self) -> (Frame, bool) {
        loop {
            let next = self.waiting.borrow_mut().pop();
            if let Some(frame) = next {
                return (frame, !self.waiting.borrow().all.is_empty());
            }
            self.filled.notified().await;
        }
    }
}

#[derive(Default)]
struct Frames {
    all: VecDeque<Frame>,
    bytes: usize,
}

impl Frames {
    fn push(&mut self, frame: Frame) {
        self.bytes += frame.len();
        self.all.push_back(frame);
    }

    fn pop(&mut self) -> Option<Frame> {
        self.all.pop_front().inspect(|frame| self.bytes -= frame.len())
    }

    fn is_over(&self, histories: usize) -> bool {
        self.all.len() > histories * FRAMES || self.bytes > histories * BYTES
    }
}
