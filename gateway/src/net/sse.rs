//! Server-sent events. The parser is ours because the libraries decode every event to a `String`, with no limit
//! on its size.

use std::time::Duration;

use bytes::{Buf, Bytes};
use futures_util::{Stream, StreamExt, stream};
use hyper::StatusCode;
use hyper::header::{CACHE_CONTROL, HeaderName, HeaderValue};

use super::{Body, EVENT_STREAM, Parts, ReadError, Reply, Response};

/// Proxies and clients drop a stream that stays silent.
pub const KEEP_ALIVE: Duration = Duration::from_secs(15);

/// Sends each JSON message as an event, and a comment whenever the stream has been quiet.
pub fn respond(messages: impl Stream<Item = Parts> + 'static) -> Response {
    let comment = || Parts::from(":\n\n");
    let events = stream::unfold(messages.boxed_local(), move |mut messages| async move {
        let Ok(message) = tokio::time::timeout(KEEP_ALIVE, messages.next()).await else {
            return Some((comment(), messages));
        };
        let mut event = Parts::default();
        event.text("event: message\ndata: ");
        message?.on_one_line().for_each(|bytes| _ = event.share(&bytes));
        event.text("\n\n");
        Some((event, messages))
    });
    // The first comment gets the headers through to the client.
    let mut response =
        super::respond(StatusCode::OK, EVENT_STREAM, Body::stream(stream::iter([comment()]).chain(events)));
    response.headers_mut().extend([
        (CACHE_CONTROL, HeaderValue::from_static("no-store")),
        (HeaderName::from_static("x-accel-buffering"), HeaderValue::from_static("no")),
    ]);
    response
}

/// Turns a stream's chunks into the data of its events.
#[derive(Default)]
pub struct Parser {
    limit: usize,
    unread: Bytes,
    /// The event's data so far, then the unfinished line from `line_start` on.
    buffer: Vec<u8>,
    line_start: usize,
    after_carriage_return: bool,
    past_first_line: bool,
    pending_id: Option<String>,
    /// Where a cut stream can be resumed.
    pub last_id: Option<String>,
    pub retry: Option<Duration>,
}

impl Parser {
    pub fn new(limit: usize) -> Self {
        Self { limit, ..Self::default() }
    }

    /// The next event's data, or `None` at the end of the stream. Safe to cancel.
    pub async fn next(&mut self, reply: &mut Reply) -> Result<Option<Bytes>, ReadError> {
        loop {
            if let Some(data) = self.take_event()? {
                return Ok(Some(data));
            }
            match reply.chunk().await? {
                Some(chunk) => self.unread = chunk,
                None => return Ok(None),
            }
        }
    }

    fn take_event(&mut self) -> Result<Option<Bytes>, ReadError> {
        while !self.unread.is_empty() {
            if std::mem::take(&mut self.after_carriage_return) && self.unread[0] == b'\n' {
                self.unread.advance(1);
                continue;
            }
            let end = memchr::memchr2(b'\n', b'\r', &self.unread);
            let piece = self.unread.split_to(end.unwrap_or(self.unread.len()));
            if self.buffer.len() + piece.len() > self.limit + "data: ".len() {
                return Err(ReadError::TooLarge);
            }
            self.buffer.extend_from_slice(&piece);
            if end.is_some() {
                self.after_carriage_return = self.unread.get_u8() == b'\r';
                if let Some(data) = self.end_line() {
                    return Ok(Some(data));
                }
            }
        }
        Ok(None)
    }

    fn end_line(&mut self) -> Option<Bytes> {
        if !std::mem::replace(&mut self.past_first_line, true) && self.buffer.starts_with("\u{feff}".as_bytes()) {
            self.buffer.drain(..3);
        }
        let line = &mut self.buffer[self.line_start..];
        if line.is_empty() {
            // An empty id takes back the last one.
            self.last_id = self.pending_id.take().or(self.last_id.take()).filter(|id| !id.is_empty());
            self.line_start = 0;
            let data = std::mem::take(&mut self.buffer);
            return (!data.trim_ascii().is_empty()).then(|| data.into());
        }
        if line.starts_with(b"data:") {
            // The data is JSON, so blanking the field's name spares moving what follows it.
            line[.."data:".len()].fill(b' ');
            self.line_start = self.buffer.len();
            return None;
        }
        let value = |name: &[u8]| Some(String::from_utf8_lossy(line.strip_prefix(name)?.trim_ascii()).into_owned());
        self.pending_id = value(b"id:").or((line == b"id").then(String::new)).or(self.pending_id.take());
        self.retry = value(b"retry:").and_then(|text| text.parse().ok()).map(Duration::from_millis).or(self.retry);
        self.buffer.truncate(self.line_start);
        None
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    fn parse(parser: &mut Parser, stream: &[u8], random: &mut fastrand::Rng) -> Result<Vec<Bytes>, ReadError> {
        let mut rest = Bytes::copy_from_slice(stream);
        let mut events = Vec::new();
        while !rest.is_empty() {
            parser.unread = rest.split_to(random.usize(1..=rest.len().min(40)));
            while let Some(data) = parser.take_event()? {
                events.push(data);
            }
        }
        Ok(events)
    }

    #[test]
    fn events_survive_any_line_ending_and_any_split() {
        for seed in 0..500 {
            let mut random = fastrand::Rng::with_seed(seed);
            let end = ["\n", "\r\n", "\r"][random.usize(..3)];
            let sent: Vec<Value> = (0..random.usize(1..5)).map(|id| json!({"id": id, "text": "é\ndata: 😀"})).collect();
            let mut stream = String::from(if random.bool() { "\u{feff}" } else { "" });
            for (index, message) in sent.iter().enumerate() {
                let text = if random.bool() { format!("{message:#}") } else { message.to_string() };
                for line in text.lines() {
                    stream += &format!("data:{}{line}{end}", if random.bool() { " " } else { "" });
                    stream += &if random.bool() { format!(": comment{end}") } else { String::new() };
                }
                stream += &format!("event: message{end}id: {index}{end}{end}data:{end}{end}");
            }
            stream += &format!("id: unfinished{end}data: {{}}{end}");

            let mut parser = Parser::new(1 << 20);
            let events = parse(&mut parser, stream.as_bytes(), &mut random).unwrap();
            let received: Vec<Value> = events.iter().map(|data| serde_json::from_slice(data).unwrap()).collect();
            assert_eq!(received, sent, "seed {seed}");
            assert_eq!(parser.last_id, Some((sent.len() - 1).to_string()), "seed {seed}");
        }
    }

    #[test]
    fn an_empty_id_clears_the_last_one() {
        for (second, expected) in [("", Some("7")), ("id:\n", None), ("id: \n", None), ("id\n", None)] {
            let (mut parser, stream) = (Parser::new(50), format!("id: 7\ndata: 1\n\n{second}data: 2\n\n"));
            parse(&mut parser, stream.as_bytes(), &mut fastrand::Rng::with_seed(1)).unwrap();
            assert_eq!(parser.last_id.as_deref(), expected, "{second}");
        }
    }

    #[test]
    fn noise_never_takes_more_than_the_limit() {
        for seed in 0..500 {
            let mut random = fastrand::Rng::with_seed(seed);
            let pieces = ["data:", "id:", "retry:", "\n", "\r", ":", "x", "\u{feff}", "9999999999999999999999"];
            let noise: String = (0..200).map(|_| pieces[random.usize(..pieces.len())]).collect();
            let mut parser = Parser::new(50);
            let events = parse(&mut parser, noise.as_bytes(), &mut random).unwrap_or_default();
            assert!(events.iter().all(|data| data.len() <= 56) && parser.buffer.len() <= 56, "seed {seed}");
        }
    }

    #[test]
    fn an_event_may_reach_the_limit_but_not_pass_it() {
        let mut random = fastrand::Rng::with_seed(1);
        assert_eq!(parse(&mut Parser::new(4), b"data: 1234\n\n", &mut random).unwrap().len(), 1);
        assert!(matches!(parse(&mut Parser::new(4), b"data: 12345\n\n", &mut random), Err(ReadError::TooLarge)));
    }
}
