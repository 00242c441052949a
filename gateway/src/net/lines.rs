//! JSON messages, one to a line, on a pipe or a socket.

use std::io;

use bytes::Bytes;
use tokio::io::{AsyncBufReadExt, AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt, BufReader};

use super::Parts;
use crate::contract::RawId;
use crate::limits;

const LINE_BYTES: usize = limits::MESSAGE_BYTES + "\u{feff}\r\n".len();

pub enum Line {
    Whole(Bytes),
    /// With the message's id, if it could be told from either end.
    TooLong(Option<RawId>),
}

pub struct Lines<R>(BufReader<R>);

impl<R: AsyncRead + Unpin> Lines<R> {
    pub fn new(reader: R) -> Self {
        Self(BufReader::with_capacity(128 * 1024, reader))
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

    /// The id is written either before the payload or last of all.
    async fn skip_rest(&mut self, mut piece: Bytes) -> io::Result<Option<RawId>> {
        const END: usize = 200;
        let head = &piece[..END];
        let payload =
            ["\"params\"", "\"result\""].iter().filter_map(|key| memchr::memmem::find(head, key.as_bytes())).min();
        let early = id_in(&head[..payload.unwrap_or(0)]);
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

pub async fn write_line(writer: &mut (impl AsyncWrite + Unpin), message: Parts) -> io::Result<()> {
    let mut line = Parts::default();
    message.on_one_line().for_each(|bytes| _ = line.share(&bytes));
    line.text("\n");
    for bytes in line {
        writer.write_all(&bytes).await?;
    }
    writer.flush().await
}
