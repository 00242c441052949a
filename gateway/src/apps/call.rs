//! The one call path. A request is sent again only when the app provably did not run it.

use std::rc::Rc;
use std::time::Duration;

use tokio::time::{Instant, sleep, timeout};

use super::clearance::{Clearance, Destination};
use super::{Ask, Failure, Purpose, Wait};
use crate::contract::{Members, RawObject, RawValue};
use crate::limits;
use crate::mcp::{Answer, Caller, message};
use crate::oversight::Recording;
use crate::server::Gateway;
use crate::upstream::{Fault, Request, Upstream};

/// The craft apps turn a call away with this code, unrun, while another takes long.
const BUSY: i64 = -32003;
const BUSY_RETRY: Duration = Duration::from_millis(100);
const RECONNECTS: usize = 2;
const STATE_ROUNDS: usize = 10;

pub async fn call(gateway: &'static Gateway, caller: &Caller, app: &str, ask: &Ask<'_>) -> Result<Answer, Failure> {
    let mut wait = Wait::new(gateway, caller, app, Purpose::Call);
    wait.recording = ask.tool(app).map(|tool| Recording::begin(gateway, caller, app, tool, ask.tool_arguments()));
    let outcome = forward(gateway, caller, app, &mut wait, ask).await;
    wait.recording.into_iter().for_each(|recording| recording.finish(&outcome));
    outcome
}

async fn forward(
    gateway: &'static Gateway,
    caller: &Caller,
    app: &str,
    wait: &mut Wait<'_>,
    ask: &Ask<'_>,
) -> Result<Answer, Failure> {
    let _running = gateway.life.begin_call().map_err(Failure::NotRun)?;
    let mut clearance = Clearance::new(wait, ask);
    let (mut has_relisted, mut reconnects, mut state_rounds) = (false, 0, 0);
    let mut request_state = None;
    let mut turn = None;
    loop {
        let (upstream, catalog) = wait.until_ready().await?;
        let title = &catalog.offer.title;
        let mut request = match ask.request(&catalog, upstream.peer.is_stateless()) {
            Ok(Some(request)) => request,
            Ok(None) => return Ok(Ok(RawObject::trusted(r#"{"completion":{"values":[]}}"#))),
            Err(failure) if std::mem::replace(&mut has_relisted, true) => {
                let withheld = ask.tool(app).and_then(|tool| gateway.connections.get(app)?.withholds(tool));
                return Err(withheld.map_or(failure, Failure::NotRun));
            }
            // Apps add tools without saying so.
            Err(_) => {
                _ = timeout(Duration::from_secs(2), upstream.next_round()).await;
                continue;
            }
        };
        let connection = gateway.connections.get(app).filter(|connection| Rc::ptr_eq(&connection.upstream, &upstream));
        let to = Destination { upstream: &upstream, catalog: &catalog, connection: connection.as_deref() };
        if !clearance.check(gateway, wait, &to, &request).await? {
            continue;
        }
        request.meta = caller.meta.as_ref();
        request.progress = caller.progress.clone();
        request.params.extend(request_state.clone().map(|state| ("requestState".to_owned(), state)));

        if upstream.peer.running() >= limits::CALLS_PER_APP {
            return Err(Failure::NotRun(format!(
                "{title} is at the limit of {} calls at once. Try again when some have ended.",
                limits::CALLS_PER_APP
            )));
        }
        let closes_viewer = app == super::directory::WEB && request.tool() == Some("close");
        let had_company = upstream.peer.running() > 0;
        let outcome = send(caller, &to, request).await;
        if let Some(panel) = wait.panel().filter(|_| closes_viewer && matches!(outcome, Ok(Ok(_)))) {
            Box::pin(crate::viewer::close(gateway, &panel)).await;
        }

        match outcome {
            Ok(Err(error)) if is_busy(&error, had_company || upstream.peer.running() > 0) => {
                let reason = format!("{title} is busy with another call.");
                wait.during(&reason, retry_in_order(&upstream, &mut turn)).await?;
            }
            Ok(Ok(result)) if upstream.peer.is_stateless() => match wanted_input(&result) {
                None => return Ok(Ok(result)),
                Some(Some(state)) if state_rounds < STATE_ROUNDS => {
                    (request_state, state_rounds) = (Some(state), state_rounds + 1)
                }
                Some(_) => {
                    let cause = "asked for input from the user or the model, which the gateway does not carry";
                    return Err(Failure::Unknown(format!("{title} {cause}.")));
                }
            },
            Ok(answer) => return Ok(answer),
            Err(Fault::Disconnected(_)) if reconnects < RECONNECTS => reconnects += 1,
            Err(Fault::Disconnected(cause) | Fault::Refused(cause)) => {
                return Err(Failure::NotRun(format!("{title} did not take it: {cause}. It is safe to try again.")));
            }
            Err(Fault::Lost(cause)) => return Err(Failure::Unknown(format!("{title} did not answer: {cause}."))),
        }
    }
}

async fn send(caller: &Caller, to: &Destination<'_>, request: Request<'_>) -> Result<Answer, Fault> {
    caller.is_forwarded.set(true);
    let outcome = match to.connection {
        Some(connection) => Box::pin(connection.carry(caller, request)).await,
        None => to.upstream.peer.request(request).await,
    };
    caller.is_forwarded.set(false);
    to.upstream.exports.note_call();
    outcome
}

/// Other servers give the same code other meanings, which waiting would not mend.
fn is_busy(error: &RawObject, has_other_calls: bool) -> bool {
    let error = message::read_error(error);
    error.code == BUSY && (has_other_calls || error.message.to_lowercase().contains("busy"))
}

/// Calls that were turned away try again one at a time, in the order they came.
async fn retry_in_order(upstream: &Upstream, turn: &mut Option<tokio::sync::OwnedMutexGuard<()>>) {
    let began = Instant::now();
    if turn.is_none() {
        *turn = Some(upstream.turn.clone().lock_owned().await);
    }
    sleep(BUSY_RETRY.saturating_sub(began.elapsed())).await;
}

/// For an `input_required` result: `Some(Some(state))` if it only asks to be called again with that state.
fn wanted_input(result: &RawObject) -> Option<Option<RawValue>> {
    let mut members: Members = result.mentions(r#""input_required""#).then(|| result.parse().ok()).flatten()?;
    (members.get("resultType")?.text()? == "input_required").then(|| {
        let asks = members
            .get("inputRequests")
            .and_then(|asks| asks.parse::<Members>().ok())
            .is_some_and(|asks| !asks.is_empty());
        members.swap_remove("requestState").filter(|_| !asks)
    })
}
