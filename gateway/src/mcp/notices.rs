//! List-change notices: the GET stream of the older era and `subscriptions/listen` of the newer.
//! A stream compares editions when it is read, so one that nobody reads queues nothing.

use futures_util::stream::{self, Abortable, Stream, StreamExt};
use serde_json::{Value, json};

use super::{Agent, message};
use crate::catalog::{Editions, ListKind};
use crate::contract::{ListenFilter, RawId, RawObject};
use crate::net::{Parts, Response, sse};
use crate::server::Gateway;

pub fn session_stream(gateway: &'static Gateway, agent: &Agent) -> Response {
    sse::respond(changes(gateway, agent, ListKind::ALL.into(), json!({})))
}

pub fn listen(gateway: &'static Gateway, agent: &Agent, id: RawId, filter: ListenFilter) -> Response {
    let params = message::subscription_params(Some(&id));
    let acknowledged = json!({"_meta": params["_meta"], "notifications": filter});
    let first = message::notification("notifications/subscriptions/acknowledged", &acknowledged);
    let last = message::response_with(Some(&id), r#""resultType":"complete""#, &RawObject::of(&params));
    let changes = changes(gateway, agent, ListKind::wanted(&filter), params);
    sse::respond(stream::iter([first]).chain(changes).chain(stream::iter([last])))
}

fn changes(
    gateway: &'static Gateway,
    agent: &Agent,
    kinds: Vec<ListKind>,
    params: Value,
) -> impl Stream<Item = Parts> + use<> {
    let listing = agent.listing;
    let mut editions = gateway.catalog.watch();
    let mut heard: Editions = *editions.borrow_and_update();
    if gateway.clients.may_have_missed(agent, heard.of(ListKind::Tools, listing)) {
        heard = Editions::default();
        editions.mark_changed();
    }
    let (tracked, eviction) = gateway.clients.track_stream(agent);
    let guards = (tracked, gateway.life.stay());
    let editions = stream::unfold((editions, guards), async |(mut editions, guards)| {
        editions.changed().await.ok()?;
        let latest = *editions.borrow_and_update();
        Some((latest, (editions, guards)))
    });
    let notices = editions.flat_map(move |latest| {
        let before = std::mem::replace(&mut heard, latest);
        let changed = kinds.iter().filter(|&&kind| before.of(kind, listing) != latest.of(kind, listing));
        stream::iter(changed.map(|kind| message::notification(kind.notice(), &params)).collect::<Vec<_>>())
    });
    Abortable::new(notices, eviction).take_until(gateway.life.closing())
}
