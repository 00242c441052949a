//! The messages in a reply to an MCP POST or GET, which may be one JSON body or an event stream.

use std::time::Duration;

use bytes::Bytes;

use crate::limits;
use crate::net::{self, ReadError, Reply, sse};

pub struct Incoming {
    reply: Reply,
    pub events: Option<sse::Parser>,
    is_over: bool,
}

impl Incoming {
    pub fn new(reply: Reply) -> Self {
        let is_stream = net::has_content_type(&reply.headers, net::EVENT_STREAM);
        Self { reply, events: is_stream.then(|| sse::Parser::new(limits::MESSAGE_BYTES)), is_over: false }
    }

    pub async fn next(&mut self) -> Result<Option<Bytes>, ReadError> {
        if let Some(events) = &mut self.events {
            // A flood within one chunk must not keep other apps waiting.
            tokio::task::consume_budget().await;
            return events.next(&mut self.reply).await;
        }
        if std::mem::replace(&mut self.is_over, true) {
            return Ok(None);
        }
        Ok(Some(self.reply.read(limits::MESSAGE_BYTES).await?).filter(|json| !json.is_empty()))
    }

    /// Lets a stream end by itself, so that its connection can be used again.
    pub fn finish(mut self) {
        if self.events.is_some() {
            let drain = async move { while let Ok(Some(_)) = self.reply.chunk().await {} };
            tokio::task::spawn_local(tokio::time::timeout(Duration::from_millis(200), drain));
        }
    }
}
