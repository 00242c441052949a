//! The messages in a reply to an MCP POST or GET, which may be one JSON body or an event stream.

use std::time::Duration;

use bytes::Bytes;

use crate::limits;
use crate::net::{self, ReadError, Reply, sse};

pub struct Incoming {
    reply: Reply,
    pub events: Option<sse::Parser>,
    limit: usize,
    is_over: bool,
}

impl Incoming {
    /// From the gateway. An answer within the limit can grow past it on the way to its client: by the client's own
    /// id, and by what the client's revision requires.
    pub fn new(reply: Reply) -> Self {
        Self::within(reply, 4 * limits::MESSAGE_BYTES)
    }

    pub fn from_upstream(reply: Reply) -> Self {
        Self::within(reply, limits::MESSAGE_BYTES)
    }

    fn within(reply: Reply, limit: usize) -> Self {
        let is_stream = net::has_content_type(&reply.headers, net::EVENT_STREAM);
        Self { reply, events: is_stream.then(|| sse::Parser::new(limit)), limit, is_over: false }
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
        Ok(Some(self.reply.read(self.limit).await?).filter(|json| !json.is_empty()))
    }

    /// Lets a stream end by itself, so that its connection can be used again.
    pub fn finish(mut self) {
        if self.events.is_some() {
            let drain = async move { while let Ok(Some(_)) = self.reply.chunk().await {} };
            tokio::task::spawn_local(tokio::time::timeout(Duration::from_millis(200), drain));
        }
    }
}
