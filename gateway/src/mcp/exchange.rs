//! One request's way back to its client: plain JSON when the answer comes first, an event stream otherwise.

use std::rc::Rc;
use std::task::Poll;

use futures_util::future::{Abortable, FutureExt, LocalBoxFuture};
use futures_util::{Stream, StreamExt, stream};
use hyper::StatusCode;
use tokio::sync::{mpsc, oneshot};
use tokio::time::sleep;

use super::{Caller, adapt, dispatch};
use crate::contract::{RawId, RequestParams};
use crate::net::{self, Parts, Response, sse};
use crate::server::Gateway;

/// The response and its HTTP status, or nothing for a cancelled request.
type Outcome = Option<(StatusCode, Parts)>;

pub struct Exchange {
    caller: Rc<Caller>,
    work: Option<LocalBoxFuture<'static, Outcome>>,
    updates: Option<mpsc::Receiver<Parts>>,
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
            Some((adapt::status(asking.revision, &answer), adapt::response(&id, method, &asking, answer)))
        };
        Self { caller, work: Some(work.boxed_local()), updates }
    }

    /// The response, without the progress before it. A cancelled request has none.
    pub async fn finish(mut self) -> Option<Parts> {
        self.outcome().await.map(|(_, response)| response)
    }

    /// Safe to cancel.
    async fn outcome(&mut self) -> Outcome {
        let outcome = self.work.as_mut()?.await;
        self.work = None;
        outcome
    }

    pub async fn respond(mut self, streams: bool) -> Response {
        let updates = stream::iter(self.updates.take());
        let mut updates = updates.flat_map(|mut updates| stream::poll_fn(move |context| updates.poll_recv(context)));
        let first = tokio::select! {
            biased;
            outcome = self.outcome() => {
                // With the caller goes the sender of progress, which ends `updates`.
                drop(self);
                return match (updates.next().await, outcome) {
                    (None, Some((status, response))) => net::respond(status, net::JSON, response),
                    (first, Some((_, last))) => sse::respond(stream::iter(first).chain(updates).chain(stream::iter([last]))),
                    (_, None) => sse::respond(stream::empty()),
                };
            }
            Some(update) = updates.next() => Some(update),
            // Some clients give up on a response whose first byte is late, so a slow call becomes a stream too.
            () = sleep(sse::KEEP_ALIVE), if streams => None,
        };
        sse::respond(stream::iter(first).chain(updates).chain(self.run_apart()))
    }

    /// A stream is polled only while its client reads. The call goes on regardless, or it would hold up its app and
    /// the calls that wait their turn. It is still dropped with the stream.
    fn run_apart(self) -> impl Stream<Item = Parts> {
        let (mut sender, response) = oneshot::channel();
        tokio::task::spawn_local(async move {
            tokio::select! {
                biased;
                () = sender.closed() => {}
                response = self.finish() => drop(sender.send(response)),
            }
        });
        stream::once(response).flat_map(|response| stream::iter(response.ok().flatten()))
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
