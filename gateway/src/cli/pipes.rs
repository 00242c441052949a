//! Lines of JSON on stdin and stdout.

use std::io;

use bytes::Bytes;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader, Stdin};
use tokio::sync::mpsc;
use tokio::task::JoinHandle;

use crate::contract::RawId;
use crate::limits;
use crate::net::Parts;

const LINE_BYTES: usize = limits::MESSAGE_BYTES + "\u{feff}\r\n".len();

pub enum Line {
    Whole(Bytes),
    /// With the request's id, if it could be told from either end.
    TooLong(Option<RawId>),
}

pub struct Lines(BufReader<Stdin>);

impl Lines {
    pub fn new() -> Self {
        Self(BufReader::with_capacity(256 * 1024, tokio::io::stdin()))
    }

    /// The next line that is not blank, or `None` at the end of the input.
    pub async fn next(&mut self) -> io::Result<Option<Line>> {
        loop {
            let line = self.read_up_to(LINE_BYTES).await?;
            let is_cut = line.len() == LINE_BYTES && !line.ends_with(b"\n");
            let json = line.slice_ref(line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&line).trim_ascii());
            if line.is_empty() {
                return Ok(None);
            } else if is_cut || json.len() > limits::MESSAGE_BYTES {
                return self.skip_rest(line).await.map(|id| Some(Line::TooLong(id)));
            } else if !json.is_empty() {
                return Ok(Some(Line::Whole(json)));
            }
        }
    }

    async fn read_up_to(&mut self, limit: usize) -> io::Result<Bytes> {
        let mut line = Vec::new();
        (&mut self.0).take(limit as u64).read_until(b'\n', &mut line).await?;
        Ok(line.into())
    }

    /// Clients write the id either before `params` or last of all.
    async fn skip_rest(&mut self, mut piece: Bytes) -> io::Result<Option<RawId>> {
        const END: usize = 200;
        let head = &piece[..END];
        let early = id_in(&head[..memchr::memmem::find(head, b"\"params\"").unwrap_or(0)]);
        let mut tail = Vec::new();
        while !piece.is_empty() {
            tail.extend_from_slice(&piece[piece.len().saturating_sub(END)..]);
            tail.drain(..tail.len().saturating_sub(END));
            piece = if piece.ends_with(b"\n") { Bytes::new() } else { self.read_up_to(1 << 20).await? };
        }
        Ok(early.or_else(|| id_in(&tail)))
    }
}

fn id_in(text: &[u8]) -> Option<RawId> {
    let value = text[memchr::memmem::rfind(text, b"\"id\"")? + 4..].trim_ascii_start().strip_prefix(b":")?;
    serde_json::Deserializer::from_slice(value).into_iter().next()?.ok()
}

/// Writes whole messages, one to a line, however the tasks that send them are cancelled.
pub struct Output {
    /// `None` asks the writer to finish.
    sender: mpsc::Sender<Option<Parts>>,
    writer: tokio::sync::Mutex<JoinHandle<io::Result<()>>>,
}

impl Output {
    pub fn new() -> Self {
        let (sender, mut receiver) = mpsc::channel::<Option<Parts>>(16);
        let writer = tokio::task::spawn_local(async move {
            let mut stdout = tokio::io::stdout();
            while let Some(Some(message)) = receiver.recv().await {
                let mut line = Parts::default();
                message.on_one_line().for_each(|bytes| _ = line.share(&bytes));
                line.text("\n");
                for bytes in line {
                    stdout.write_all(&bytes).await?;
                }
                stdout.flush().await?;
            }
            Ok(())
        });
        Self { sender, writer: writer.into() }
    }

    pub async fn write(&self, message: Parts) {
        _ = self.sender.send(Some(message)).await;
    }

    pub async fn finish(&self) {
        _ = self.sender.send(None).await;
        _ = (&mut *self.writer.lock().await).await;
    }
}
