//! `craft_send_file`, `craft_app_files` and `craft_get_file`.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::Duration;

use serde_json::json;
use tokio::task::AbortHandle;
use tokio::time::{Instant, timeout_at};

use super::input::{self, Aliases};
use crate::apps::{Failure, PanelRef, Purpose, Wait};
use crate::contract::{
    self, CraftAppFilesInput, CraftAppFilesResult, CraftGetFileInput, CraftSendFileInput, RawObject, RawValue,
};
use crate::files::Scope;
use crate::files::transfer::{self, Intent, Transfer, Watcher, not_run};
use crate::limits;
use crate::mcp::{Answer, Caller, message};
use crate::oversight::{Permit, Recording};
use crate::server::Gateway;
use crate::text::clip;
use crate::upstream::Upstream;

const PATH: Aliases = ("path", &["file", "filepath", "dest", "destination", "to", "output"]);
const EXPORT_WAIT: Duration = Duration::from_secs(30);
const PROGRESS_INTERVAL: Duration = Duration::from_millis(250);

enum Errand {
    Send(CraftSendFileInput),
    Get(CraftGetFileInput),
    List(CraftAppFilesInput),
}

/// An app that is ready, and the files of the workspace that it serves this agent in.
struct Target {
    app: String,
    upstream: Rc<Upstream>,
    panel: Option<PanelRef>,
    scope: Scope,
    /// When the caller must have its answer.
    deadline: Instant,
}

/// Runs one of the file tools. To the policy and the timeline, `craft_send_file` on an app is `<app>_send_file`.
pub async fn run(
    gateway: &'static Gateway,
    caller: &Caller,
    name: &str,
    arguments: Option<RawObject>,
) -> Result<Answer, Failure> {
    let given = arguments.clone();
    let errand = match name {
        "craft_send_file" => Errand::Send(input::read(name, arguments, &[input::APP, PATH])?),
        "craft_get_file" => {
            Errand::Get(input::read(name, arguments, &[input::APP, ("name", &["filename", "file"]), PATH])?)
        }
        _ => Errand::List(input::read(name, arguments, &[input::APP])?),
    };
    let (Errand::Send(CraftSendFileInput { app, .. })
    | Errand::Get(CraftGetFileInput { app, .. })
    | Errand::List(CraftAppFilesInput { app })) = &errand;
    let (app, tool) = (input::app_id(gateway, caller, app.clone()), name.trim_start_matches("craft_"));
    let mut wait = Wait::new(gateway, caller, &app, Purpose::Call);
    wait.recording = Some(Recording::begin(gateway, caller, &app, tool, given.as_ref()));
    let outcome = async {
        let target =
            reach(gateway, &mut wait, &app, &format!("{app}_{tool}"), given.map(RawObject::into_value)).await?;
        match errand {
            Errand::Send(input) => send(gateway, caller, target, input).await,
            Errand::Get(input) => get(gateway, caller, target, input).await,
            Errand::List(_) => list(gateway, target).await,
        }
    };
    let outcome = outcome.await.map(Ok);
    wait.recording.into_iter().for_each(|recording| recording.finish(&outcome));
    outcome
}

async fn reach(
    gateway: &'static Gateway,
    wait: &mut Wait<'_>,
    app: &str,
    name: &str,
    arguments: Option<RawValue>,
) -> Result<Target, Failure> {
    let caller = wait.caller();
    let deadline = Instant::now() + caller.patience();
    let mut permit = Permit::new(caller);
    loop {
        let (upstream, _) = wait.until_ready().await?;
        if permit.check(gateway, wait, gateway.catalog.policy().of(&[name]), name, arguments.as_ref()).await? {
            let panel = wait.panel();
            let scope = gateway.apps.scope_for(gateway, caller.agent.workspace.as_deref(), panel.as_ref());
            return Ok(Target { app: app.to_owned(), upstream, panel, scope, deadline });
        }
    }
}

async fn send(
    gateway: &'static Gateway,
    caller: &Caller,
    target: Target,
    input: CraftSendFileInput,
) -> Result<RawObject, Failure> {
    carry_out(gateway, caller, target, &input.path, Intent::Read, async move |target, transfer, watch| {
        let said = transfer::send(gateway, &target.upstream, target.panel.as_ref(), &transfer.place, watch).await?;
        Ok(clip(&String::from_utf8_lossy(said.bytes()), 4000))
    })
    .await
}

async fn get(
    gateway: &'static Gateway,
    caller: &Caller,
    target: Target,
    input: CraftGetFileInput,
) -> Result<RawObject, Failure> {
    let CraftGetFileInput { name, path, overwrite, wait, .. } = input;
    let wait = wait
        .map_or(EXPORT_WAIT, |seconds| Duration::from_secs_f64(seconds.clamp(0.0, limits::CALL_SILENCE.as_secs_f64())));
    // A path that ends in a slash names the folder to put it in.
    let path =
        if path.ends_with('/') { format!("{path}{}", name.rsplit('/').next().unwrap_or_default()) } else { path };
    carry_out(gateway, caller, target, &path, Intent::Write, async move |target, transfer, watch| {
        let size =
            transfer::get(gateway, &target.upstream, &name, &transfer.place, overwrite == Some(true), wait, watch)
                .await?;
        Ok(format!("{}, {size} bytes, is now at {}.", clip(&name, 255), transfer.place.absolute().display()))
    })
    .await
}

async fn list(gateway: &Gateway, Target { app, upstream, scope, deadline, .. }: Target) -> Result<RawObject, Failure> {
    let listed = timeout_at(deadline, transfer::list(&upstream)).await;
    let files = listed.map_err(|_| not_run(format!("{} did not list its files in time", upstream.title())))??;
    let (files, transfers) =
        (files.iter().map(|file| json!(file)).collect(), gateway.transfers.report(&app, &scope.folders()));
    Ok(message::text_result(contract::to_json(&CraftAppFilesResult { app, files, transfers })))
}

/// Runs a transfer. It ends if the call is cancelled, and goes on if it only outlasts the caller's patience.
async fn carry_out(
    gateway: &'static Gateway,
    caller: &Caller,
    target: Target,
    path: &str,
    intent: Intent,
    work: impl AsyncFnOnce(&Target, &Transfer, Watcher) -> Result<String, Failure> + 'static,
) -> Result<RawObject, Failure> {
    let running = gateway.life.begin_call().map_err(Failure::NotRun)?;
    let place = target.scope.locate(path, caller.agent.workspace.as_deref(), intent).map_err(not_run)?;
    let direction = if intent == Intent::Read { "send" } else { "get" };
    let transfer = Rc::new(Transfer {
        app: target.app.clone(),
        place,
        direction,
        bytes: Cell::new(0),
        outcome: RefCell::new(None),
    });
    let (own, progress, deadline) = (transfer.clone(), caller.progress.clone(), target.deadline);
    let mut task = tokio::task::spawn_local(async move {
        let _running = running;
        let next_word = Cell::new(Instant::now() + PROGRESS_INTERVAL);
        let watch = |bytes: u64, size: u64| {
            own.bytes.set(bytes);
            if let Some(progress) = progress.as_ref().filter(|_| Instant::now() >= next_word.get()) {
                next_word.set(Instant::now() + PROGRESS_INTERVAL);
                let doing = if size == 0 { "Waiting for the export." } else { "Moving the file." };
                progress.send(bytes as f64, (size > 0).then_some(size as f64), Some(RawValue::of(doing)));
            }
        };
        let outcome = work(&target, &own, &watch).await;
        own.outcome.replace(Some(outcome.as_ref().cloned().map_err(ToString::to_string)));
        outcome
    });
    let mut cancel = AbortOnDrop(Some(task.abort_handle()));
    let Ok(finished) = timeout_at(deadline, &mut task).await else {
        cancel.0 = None;
        let text = format!(
            "The transfer of {} is not finished, and goes on. craft_app_files reports how it ends.",
            transfer.place.path
        );
        gateway.transfers.keep(transfer);
        return Ok(message::text_result(text));
    };
    finished
        .unwrap_or_else(|_| Err(Failure::Unknown("the transfer failed within the gateway.".into())))
        .map(message::text_result)
}

struct AbortOnDrop(Option<AbortHandle>);

impl Drop for AbortOnDrop {
    fn drop(&mut self) {
        self.0.take().inspect(AbortHandle::abort);
    }
}
