//! One request's way back to its client: plain JSON when the answer comes first, an event stream otherwise.

use std::rc::Rc;
use std::task::{Context, Poll};

use futures_util::future::{Abortable, FutureExt, LocalBoxFuture};
use futures_util::{Stream, StreamExt, stream};
use hyper::StatusCode;
use tokio::sync::mpsc;

use super::{Caller, adapt, dispatch};
use crate::contract::{RawId, RequestParams};
use crate::net::{self, Parts, Response, sse};
use crate::server::Gateway;

/// Yields the request's progress, then its response. A cancelled request ends without one.
pub struct Exchange {
    caller: Rc<Caller>,
    work: Option<LocalBoxFuture<'static, Option<Parts>>>,
    updates: Option<mpsc::Receiver<Parts>>,
    response: Option<Parts>,
}

impl Exchange {
    pub fn start(
        gateway: &'static Gateway,
        caller: Caller,
        id: RawId,
        method: &'static str,
        params: RequestParams,
        updates: Option<mpsc::Receiver<Parts>>,
    ) -> Self {
        let caller = Rc::new(caller);
        let asking = caller.clone();
        let work = async move {
            let session = asking.agent.has_session.then_some(&asking.agent.client);
            let tracked = session.map(|session| gateway.clients.track_call(session, &id));
            let answer = dispatch::answer(gateway, &asking, method, params);
            let answer = match tracked {
                Some((_tracked, cancellation)) => Abortable::new(answer, cancellation).await.ok()?,
                None => answer.await,
            };
            Some(adapt::response(&id, method, asking.revision, answer))
        };
        Self { caller, work: Some(work.boxed_local()), updates, response: None }
    }

    /// For a request that takes no progress.
    pub async fn finish(mut self) -> Option<Parts> {
        self.next().await
    }

    pub async fn respond(mut self, streams: bool) -> Response {
        // Some clients give up on a response whose first byte is late, so a slow call becomes a stream too.
        let first = match streams {
            true => tokio::time::timeout(sse::KEEP_ALIVE, self.next()).await.unwrap_or_default(),
            false => self.next().await,
        };
        match first {
            Some(response) if self.work.is_none() && self.response.is_none() => {
                net::respond(StatusCode::OK, net::JSON, response)
            }
            first => sse::respond(stream::iter(first).chain(self)),
        }
    }
}

impl Stream for Exchange {
    type Item = Parts;

    fn poll_next(self: std::pin::Pin<&mut Self>, context: &mut Context) -> Poll<Option<Parts>> {
        let this = self.get_mut();
        if let Some(Poll::Ready(response)) = this.work.as_mut().map(|work| work.poll_unpin(context)) {
            this.work = None;
            this.updates = this.updates.take().filter(|_| response.is_some());
            this.response = response;
        }
        if this.work.is_some() {
            return this.updates.as_mut().map_or(Poll::Pending, |updates| updates.poll_recv(context));
        }
        let update = this.updates.as_mut().and_then(|updates| updates.try_recv().ok());
        Poll::Ready(update.or_else(|| this.response.take()))
    }
}

impl Drop for Exchange {
    /// In the stateless era a disconnect is the cancellation. Before it, it is none, so a call that has reached
    /// its app runs on. One that is still held is dropped in either era: nobody is left to want it.
    fn drop(&mut self) {
        if !self.caller.revision.is_stateless()
            && self.caller.is_forwarded.get()
            && let Some(mut work) = self.work.take()
        {
            let caller = self.caller.clone();
            tokio::task::spawn_local(std::future::poll_fn(move |context| {
                let is_over = work.poll_unpin(context).is_ready() || !caller.is_forwarded.get();
                if is_over { Poll::Ready(()) } else { Poll::Pending }
            }));
        }
    }
}
