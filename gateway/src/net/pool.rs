//! Kept-alive connections to one server. Unlike a general client's pool, it can tell a request that never left
//! from one that was lost, and it lets the caller vet each new connection before a secret goes over it.

use std::cell::RefCell;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use bytes::Bytes;
use hyper::body::{Body as _, Frame, Incoming, SizeHint};
use hyper::{HeaderMap, StatusCode};
use tokio::time::Instant;

use super::body::next_chunk;
use super::{Body, ReadError, header_text, read_body};
use crate::bounded::Bounded;

const IDLE_CONNECTIONS: usize = 64;
const IDLE_TIME: Duration = Duration::from_secs(30);

pub type Sender = hyper::client::conn::http1::SendRequest<Body>;

#[derive(Default, Clone)]
pub struct Pool(Rc<RefCell<Vec<(Sender, Instant)>>>);

pub enum SendError {
    /// The server has seen none of the request.
    NotSent(anyhow::Error),
    Lost,
}

impl Pool {
    pub async fn send(
        &self,
        mut request: hyper::Request<Body>,
        dial: impl AsyncFn() -> anyhow::Result<Sender>,
    ) -> Result<Reply, SendError> {
        loop {
            let idle = self.take_idle();
            let is_reused = idle.is_some();
            let mut sender = match idle {
                Some(sender) => sender,
                None => Box::pin(dial()).await.map_err(SendError::NotSent)?,
            };
            if sender.ready().await.is_ok() {
                match sender.try_send_request(request).await {
                    Ok(response) => {
                        let (head, body) = response.into_parts();
                        let lease = Some((self.clone(), sender));
                        return Ok(Reply {
                            status: head.status,
                            headers: head.headers,
                            extensions: head.extensions,
                            body,
                            lease,
                        });
                    }
                    Err(mut error) => request = error.take_message().ok_or(SendError::Lost)?,
                }
            }
            if !is_reused {
                return Err(SendError::NotSent(anyhow::anyhow!("it closed the connection at once")));
            }
        }
    }

    pub fn keep(&self, sender: Sender, time: Duration) {
        self.0.borrow_mut().push_bounded((sender, Instant::now() + time), IDLE_CONNECTIONS);
    }

    fn take_idle(&self) -> Option<Sender> {
        let mut idle = self.0.borrow_mut();
        let now = Instant::now();
        std::iter::from_fn(|| idle.pop()).find(|(_, until)| now < *until).map(|(sender, _)| sender)
    }
}

/// A response. Its connection goes back to the pool once the body is read, and closes if it is dropped before.
pub struct Reply {
    pub status: StatusCode,
    pub headers: HeaderMap,
    extensions: hyper::http::Extensions,
    body: Incoming,
    lease: Option<(Pool, Sender)>,
}

impl Reply {
    pub async fn chunk(&mut self) -> Result<Option<Bytes>, ReadError> {
        let chunk = next_chunk(&mut self.body).await?;
        if chunk.is_none() {
            self.release();
        }
        Ok(chunk)
    }

    pub async fn read(&mut self, limit: usize) -> Result<Bytes, ReadError> {
        let body = read_body(&mut self.body, limit).await?;
        self.release();
        Ok(body)
    }

    /// The reply as it came, to be passed on.
    pub fn into_response(mut self) -> super::Response {
        let (status, headers, extensions) = (self.status, self.headers.clone(), std::mem::take(&mut self.extensions));
        if self.body.is_end_stream() && status != StatusCode::SWITCHING_PROTOCOLS {
            self.release();
        }
        let mut response = super::Response::new(Body::foreign(self));
        (*response.status_mut(), *response.headers_mut(), *response.extensions_mut()) = (status, headers, extensions);
        response
    }

    fn release(&mut self) {
        // A request that crosses the server's idle close has an unknown outcome, so stop well short of it.
        let seconds = header_text(&self.headers, "keep-alive").and_then(|hint| hint.strip_prefix("timeout="));
        let seconds = seconds.and_then(|rest| rest.split(',').next()?.parse::<u64>().ok());
        let time = seconds.map_or(IDLE_TIME, |seconds| IDLE_TIME.min(Duration::from_secs(seconds) / 2));
        if let Some((pool, sender)) = self.lease.take() {
            pool.keep(sender, time);
        }
    }
}

impl hyper::body::Body for Reply {
    type Data = Bytes;
    type Error = hyper::Error;

    fn poll_frame(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<Option<hyper::Result<Frame<Bytes>>>> {
        let frame = ready!(Pin::new(&mut self.body).poll_frame(context));
        if frame.is_none() || self.body.is_end_stream() {
            self.release();
        }
        Poll::Ready(frame)
    }

    fn size_hint(&self) -> SizeHint {
        self.body.size_hint()
    }
}
