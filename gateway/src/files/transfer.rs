//! Moves a file to or from an app's page, part by part, so that memory does not grow with its size.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::path::PathBuf;
use std::rc::Rc;
use std::time::Duration;

use futures_util::{StreamExt, TryStreamExt, stream};
use tokio::sync::Semaphore;
use tokio::time::{Instant, sleep};

use super::disk::{Draft, check_size};
use super::exports::{Age, base_name, newest};
pub use super::scope::{Intent, Place};
use super::{blocking, decode};
use crate::apps::{Failure, PanelRef};
use crate::bounded::Bounded;
use crate::contract::{
    Definition, KeptFile, KeptFiles, KeptPart, Members, RawObject, RawValue, TransferOp, TransferReply,
    TransferRequest, TransferStatus,
};
use crate::mcp::message;
use crate::server::Gateway;
use crate::text::{one_line, quote_fault, random_hex};
use crate::upstream::{Fault, Upstream};

/// A multiple of three, so that parts need no base64 padding. Two are under way at once when reading.
const PART_BYTES: usize = 3 << 19;
const PARTS_ON_THE_LINK: usize = 2;
const AT_ONCE: usize = 2;
const POLL: Duration = Duration::from_millis(100);
const REREADS: usize = 3;
const REPORTED: usize = 64;

/// Hears how many bytes of how many have moved.
pub type Watcher<'a> = &'a dyn Fn(u64, u64);

pub struct Transfers {
    turns: Semaphore,
    /// Those that outlasted their call.
    late: RefCell<VecDeque<Rc<Transfer>>>,
}

pub struct Transfer {
    pub app: String,
    pub place: Place,
    pub direction: &'static str,
    pub bytes: Cell<u64>,
    pub outcome: RefCell<Option<Result<String, String>>>,
}

impl Default for Transfers {
    fn default() -> Self {
        Self { turns: Semaphore::new(AT_ONCE), late: RefCell::default() }
    }
}

impl Transfers {
    pub fn keep(&self, transfer: Rc<Transfer>) {
        self.late.borrow_mut().push_bounded(transfer, REPORTED);
    }

    /// Each workspace hears only of its own.
    pub fn report(&self, app: &str, folders: &[PathBuf]) -> Vec<TransferStatus> {
        let status = |transfer: &Rc<Transfer>| {
            let (state, message) = match transfer.outcome.borrow().clone() {
                None => ("running", None),
                Some(Ok(message)) => ("done", Some(message)),
                Some(Err(message)) => ("failed", Some(message)),
            };
            let (path, direction) = (transfer.place.path.clone(), transfer.direction.into());
            TransferStatus { path, direction, state: state.into(), bytes: transfer.bytes.get(), message }
        };
        let late = self.late.borrow();
        late.iter()
            .filter(|transfer| transfer.app == app && folders.contains(&transfer.place.root))
            .map(status)
            .collect()
    }
}

/// Returns what the app says of the file. With `panel`, its page may later save over the file.
pub async fn send(
    gateway: &Gateway,
    upstream: &Upstream,
    panel: Option<&PanelRef>,
    place: &Place,
    watch: Watcher<'_>,
) -> Result<RawObject, Failure> {
    let _turn = gateway.transfers.turns.acquire().await;
    let stamp = place.readable().map_err(not_run)?;
    let upload = random_hex::<16>();
    let read = |offset: u64| {
        let place = place.clone();
        blocking(move || place.read(offset, PART_BYTES).map(|(bytes, stamp)| (offset, as_json(&bytes), stamp)))
    };
    let put = async |part: Result<_, String>| {
        let (offset, data, present): (u64, _, _) = part.map_err(not_run)?;
        if present != stamp {
            return Err(not_run(format!("{} changed while it was being sent; send it again", place.path)));
        }
        let sent = stamp.size.min(offset + PART_BYTES as u64);
        let is_last = sent == stamp.size;
        if is_last {
            _ = panel.map(|panel| panel.with_loans(gateway, |loans| loans.hand(place, Some(stamp))));
        }
        let (upload, name, path) =
            (Some(upload.clone()), Some(place.name().to_owned()), panel.map(|_| place.path.clone()));
        let mut part =
            message::members(&TransferRequest { upload, name, path, done: Some(is_last), ..request(TransferOp::Put) });
        part.insert("data".into(), data);
        // The page opens nothing before the last part.
        let said =
            exchange(upstream, part).await.map_err(|failure| if is_last { failure } else { failure.into_not_run() })?;
        watch(sent, stamp.size);
        Ok(said)
    };
    // Parts carry no offset, and only the link keeps them in order. The next one is read meanwhile in any case.
    let under_way = if upstream.peer.of_page().is_some() { PARTS_ON_THE_LINK } else { 1 };
    let last = stamp.size.saturating_sub(1) / PART_BYTES as u64 * PART_BYTES as u64;
    let parts = stream::iter((0..last).step_by(PART_BYTES)).map(read).buffered(2);
    parts.map(&put).buffered(under_way).try_for_each(async |_| Ok(())).await?;
    put(read(last).await).await
}

pub async fn list(upstream: &Upstream) -> Result<Vec<KeptFile>, Failure> {
    Ok(ask::<KeptFiles>(upstream, request(TransferOp::List)).await?.files)
}

/// Waits up to `wait` for a fresh export of `name`, and saves it. Returns its size.
pub async fn get(
    gateway: &Gateway,
    upstream: &Upstream,
    name: &str,
    place: &Place,
    overwrite: bool,
    wait: Duration,
    watch: Watcher<'_>,
) -> Result<u64, Failure> {
    let name = base_name(name);
    let check_place = || match place.writable().map_err(not_run)? {
        Some(_) if !overwrite => Err(not_run(format!("{} exists. Give another path, or overwrite: true", place.path))),
        present => Ok(present),
    };
    let replaces = check_place()?;
    let mut file = await_export(upstream, name, wait, watch).await?;
    let _turn = gateway.transfers.turns.acquire().await;
    for _ in 0..REREADS {
        check_size(name, file.size).map_err(not_run)?;
        let draft = Draft::begin(place).await.map_err(not_run)?;
        let is_whole = download(upstream, &file, &draft, watch).await?;
        // The page reads out the newest copy, so an export between two parts would have mixed two.
        let present = match is_whole && file.size <= PART_BYTES as u64 {
            true => file.clone(),
            false => await_export(upstream, name, Duration::ZERO, watch).await?,
        };
        if is_whole && present == file {
            draft.commit(file.size, replaces).await.map_err(not_run)?;
            upstream.exports.note_fetched(&file);
            return Ok(file.size);
        }
        file = present;
    }
    Err(not_run(format!("{name} kept changing while it was read, so nothing was saved")))
}

async fn await_export(
    upstream: &Upstream,
    name: &str,
    wait: Duration,
    watch: Watcher<'_>,
) -> Result<KeptFile, Failure> {
    let deadline = Instant::now() + wait;
    let mut pause = POLL / 4;
    loop {
        let files = list(upstream).await?;
        let is_over = Instant::now() >= deadline;
        let (title, seconds) = (upstream.title(), wait.as_secs_f64());
        match newest(&files, name).map(|file| (file, upstream.exports.age(file))) {
            Some((file, Age::Fresh)) => return Ok(file.clone()),
            Some((file, age)) if wait.is_zero() || (is_over && matches!(age, Age::Doubtful)) => return Ok(file.clone()),
            Some(_) if is_over => {
                let cause = format!(
                    "after {seconds} s, {title} still has only the {name} from before the last call that named it"
                );
                return Err(not_run(format!("{cause}. Export it again, or give wait: 0 to take that older copy")));
            }
            None if is_over => {
                let names = one_line(&files.iter().map(|file| file.name.as_str()).collect::<Vec<_>>().join(", "), 300);
                let has = if files.is_empty() { "none".into() } else { names };
                return Err(not_run(format!(
                    "{title} has no saved file {} (it has: {has}). Export it first",
                    one_line(name, 100)
                )));
            }
            _ => watch(0, 0),
        }
        sleep(pause.min(deadline - Instant::now())).await;
        pause = (pause * 2).min(5 * POLL);
    }
}

/// Returns whether every part was of the file that was expected.
async fn download(upstream: &Upstream, file: &KeptFile, draft: &Draft, watch: Watcher<'_>) -> Result<bool, Failure> {
    let read = async |offset: u64| {
        let (name, length) = (Some(file.name.clone()), Some(PART_BYTES as u64));
        let part: KeptPart =
            ask(upstream, TransferRequest { name, offset: Some(offset), length, ..request(TransferOp::Read) }).await?;
        let bytes = decode(&part.data).map_err(not_run)?;
        let is_expected = (part.size, part.offset, bytes.len() as u64)
            == (file.size, offset, (file.size - offset).min(PART_BYTES as u64));
        Ok(is_expected.then_some((offset, bytes)))
    };
    let mut parts = stream::iter((0..file.size).step_by(PART_BYTES)).map(read).buffered(2);
    while let Some(part) = parts.next().await {
        let Some((offset, bytes)) = part? else { return Ok(false) };
        watch(offset + bytes.len() as u64, file.size);
        draft.write(offset, bytes).await;
    }
    Ok(true)
}

/// A JSON string of base64, which needs no search for what to escape.
fn as_json(bytes: &[u8]) -> RawValue {
    let mut json = String::with_capacity(base64_simd::STANDARD.encoded_length(bytes.len()) + 2) + "\"";
    base64_simd::STANDARD.encode_append(bytes, &mut json);
    RawValue::trusted(json + "\"")
}

fn request(op: TransferOp) -> TransferRequest {
    TransferRequest { op, upload: None, name: None, data: None, done: None, path: None, offset: None, length: None }
}

/// For a request that changes nothing in the page.
async fn ask<T: Definition>(upstream: &Upstream, request: TransferRequest) -> Result<T, Failure> {
    let result = exchange(upstream, message::members(&request)).await.map_err(Failure::into_not_run)?;
    let malformed = |error| {
        format!("{} gave a malformed answer: {}", upstream.title(), message::explain::<T>(result.bytes(), &error))
    };
    result.parse().map_err(malformed).map_err(not_run)
}

async fn exchange(upstream: &Upstream, request: Members) -> Result<RawObject, Failure> {
    let title = upstream.title();
    let reply = upstream.peer.transfer(request).await.map_err(|fault| match fault {
        Fault::Lost(cause) => Failure::Unknown(format!("{title} did not answer: {cause}.")),
        Fault::Disconnected(cause) | Fault::Refused(cause) => not_run(format!("{title} did not take it: {cause}")),
    })?;
    upstream.exports.is_supported.set(Some(reply.is_some()));
    let unsupported = || not_run(format!("{title} cannot transfer files: its page or its relay does not offer that"));
    match reply.ok_or_else(unsupported)?.parse::<TransferReply>() {
        Ok(TransferReply { ok: true, result, .. }) => Ok(result.unwrap_or_else(|| RawObject::trusted("{}"))),
        // The relay says this when the tab is slow, and the tab may yet do it.
        Ok(TransferReply { error: Some(error), .. }) if error == "timeout" => {
            Err(Failure::Unknown(format!("{title} did not answer its relay in time.")))
        }
        Ok(TransferReply { error, .. }) => {
            Err(not_run(format!("{title} says: {}", quote_fault(&error.unwrap_or_default()))))
        }
        Err(_) => Err(Failure::Unknown(format!("{title} gave a malformed answer."))),
    }
}

pub fn not_run(cause: String) -> Failure {
    Failure::NotRun(format!("{cause}."))
}
