//! MCP messages as binary frames: a header, a line feed, and a piece of the message.

use std::collections::HashMap;

use bytes::Bytes;

use crate::contract::{self, ChunkHeader};
use crate::limits;
use crate::net::Parts;

const CHUNK_BYTES: usize = 256 * 1024;

pub struct Outgoing {
    page: String,
    piece: Bytes,
    rest: Parts,
}

impl Outgoing {
    pub fn new(page: &str, message: Parts) -> Self {
        Self { page: page.to_owned(), piece: Bytes::new(), rest: message }
    }

    pub fn is_sent(&self) -> bool {
        self.left() == 0
    }

    fn left(&self) -> usize {
        self.piece.len() + self.rest.size()
    }

    /// The next frame, and how many of the message's bytes it holds.
    pub fn next_frame(&mut self, app: &str) -> (Vec<u8>, usize) {
        let size = self.left().min(CHUNK_BYTES);
        let header = ChunkHeader { app: app.to_owned(), page: self.page.clone(), more: size < self.left() };
        let mut frame = contract::to_json(&header).into_bytes();
        frame.reserve_exact(1 + size);
        frame.push(b'\n');
        let end = frame.len() + size;
        while frame.len() < end {
            if self.piece.is_empty() {
                self.piece = self.rest.next().unwrap_or_default();
            }
            frame.extend_from_slice(&self.piece.split_to(self.piece.len().min(end - frame.len())));
        }
        (frame, size)
    }
}

/// Puts each app's chunks together again.
#[derive(Default)]
pub struct Assembler(HashMap<String, Vec<u8>>);

impl Assembler {
    /// Returns a message, with the header of its last chunk, once it is whole.
    pub fn take(&mut self, frame: &Bytes) -> Result<Option<(ChunkHeader, Bytes)>, String> {
        let end = memchr::memchr(b'\n', frame).ok_or("A binary frame has no header.")?;
        let header: ChunkHeader = serde_json::from_slice(&frame[..end])
            .map_err(|error| format!("A chunk's header is malformed: {error}."))?;
        let piece = frame.slice(end + 1..);
        let mut message = match self.0.remove(&header.app) {
            None if !header.more => return Ok(Some((header, piece))),
            begun => begun.unwrap_or_default(),
        };
        if message.len() + piece.len() > limits::MESSAGE_BYTES || self.0.len() >= limits::APPS {
            return Err(format!("A window went past {}.", limits::MESSAGE_LIMIT));
        }
        message.extend_from_slice(&piece);
        if header.more {
            self.0.insert(header.app, message);
            return Ok(None);
        }
        Ok(Some((header, message.into())))
    }
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use futures_util::FutureExt;

    use super::*;
    use crate::link::{Outbox, PageChannel};

    #[test]
    fn messages_arrive_whole_and_in_order_for_each_app() {
        for seed in 0..30 {
            let mut random = fastrand::Rng::with_seed(seed);
            let outbox = Rc::new(Outbox::new());
            let mut sent: HashMap<String, Vec<Bytes>> = HashMap::new();
            for index in 0..8 {
                let app = ["a", "b", "c"][random.usize(..3)];
                let size = [0, 20_000, CHUNK_BYTES - 2, CHUNK_BYTES, 3 * CHUNK_BYTES + 1][random.usize(..5)];
                let mut message = Parts::default();
                message.text("[").share(&vec![index; size].into()).text("]");
                sent.entry(app.into()).or_default().push(message.clone().into_bytes());
                PageChannel::new(outbox.clone(), app, "page").send(message).unwrap();
            }
            let mut assembler = Assembler::default();
            let mut received: HashMap<String, Vec<Bytes>> = HashMap::new();
            while let Some(Some(frame)) = outbox.next().now_or_never() {
                if let Some((header, message)) = assembler.take(&frame.into_data()).unwrap() {
                    received.entry(header.app).or_default().push(message);
                }
            }
            assert!(received == sent, "seed {seed}");
        }
    }

    #[test]
    fn a_small_message_overtakes_another_apps_large_one() {
        let outbox = Rc::new(Outbox::new());
        PageChannel::new(outbox.clone(), "large", "page").send(vec![0; 10 * CHUNK_BYTES].into()).unwrap();
        PageChannel::new(outbox.clone(), "small", "page").send("{}".into()).unwrap();
        let mut assembler = Assembler::default();
        let mut next = || assembler.take(&outbox.next().now_or_never().unwrap().unwrap().into_data()).unwrap();
        assert!(next().is_none());
        assert_eq!(next().unwrap().0.app, "small");
    }
}
