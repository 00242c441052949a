//! A page's requests for the workspace's files.

use std::collections::HashMap;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;

use indexmap::IndexMap;
use serde_json::{Value, json};
use tokio::sync::{Mutex, Semaphore};

use super::consent::scope_for;
pub use super::consent::terms;
use super::disk::{Draft, Stamp, check_size};
use super::scope::{Intent, Place, Scope, check_name};
use super::{blocking, decode};
use crate::apps::{PanelRef, Window, questions};
use crate::bounded::Bounded;
use crate::contract::{
    FilePart, FilesCommand, FilesReport, FolderListing, HandedPaths, LinkCommand, Question, WorkspacePath,
};
use crate::server::Gateway;
use crate::text::one_line;

const PART_BYTES: usize = 1 << 20;
const REQUESTS: usize = 16;
const UPLOADS: usize = 8;
const REMEMBERED_FILES: usize = 1024;
const DROPPED_FILES: usize = 50;
const DROPPED_BYTES: u64 = 400 << 20;

/// What one panel's app has been given.
pub struct Loans {
    pub(super) asking: Rc<Mutex<()>>,
    /// Files that the person wants opened, once the page is ready.
    pub(super) to_open: Vec<String>,
    requests: Arc<Semaphore>,
    uploads: HashMap<String, Rc<Upload>>,
    files: IndexMap<PathBuf, Loan>,
}

#[derive(Clone, Copy)]
struct Loan {
    /// The version that the page last saw. `None` if there was no file.
    stamp: Option<Stamp>,
    /// Whether the page made the file or was handed it. Only then may it replace the file unasked.
    is_own: bool,
}

struct Upload {
    place: Place,
    draft: Draft,
}

impl Default for Loans {
    fn default() -> Self {
        let requests = Arc::new(Semaphore::new(REQUESTS));
        Self { asking: Rc::default(), to_open: Vec::new(), requests, uploads: HashMap::new(), files: IndexMap::new() }
    }
}

impl Loans {
    pub(super) fn hand(&mut self, place: &Place, stamp: Option<Stamp>) {
        self.note(place, Loan { stamp, is_own: true });
    }

    /// For when the page that was writing has gone.
    pub fn drop_uploads(&mut self) {
        self.uploads.clear();
    }

    fn of(&self, place: &Place) -> Option<Loan> {
        self.files.get(&place.absolute()).copied()
    }

    fn note(&mut self, place: &Place, loan: Loan) {
        self.files.push_bounded((place.absolute(), loan), REMEMBERED_FILES);
    }
}

/// Answers a panel's report, in its own time.
pub fn serve(gateway: &'static Gateway, window: &Window, report: FilesReport) {
    let Some((panel, outbox)) = window.panels.get(&report.app).zip(window.outbox().cloned()) else { return };
    let permit = panel.loans.requests.clone().try_acquire_owned();
    let asker = PanelRef::new(window, &report.app);
    let (app, page, id) = (report.app.clone(), report.page.clone(), report.id.clone());
    let is_current = panel.state.page.as_ref() == Some(&page);
    tokio::task::spawn_local(async move {
        let outcome = match permit {
            Ok(_permit) if is_current => answer(gateway, &asker, report).await,
            Ok(_) => Err("the page has been reloaded".into()),
            Err(_) => Err(format!("more than the limit of {REQUESTS} requests for files are open")),
        };
        let (error, value) = (outcome.as_ref().err().cloned(), outcome.ok());
        outbox.command(&LinkCommand::FilesCommand(FilesCommand { app, page, id, ok: error.is_none(), value, error }));
    });
}

async fn answer(gateway: &'static Gateway, panel: &PanelRef, report: FilesReport) -> Result<Value, String> {
    let path = || report.path.as_deref().ok_or_else(|| format!("{} needs a path", report.op));
    let scope = async || scope_for(gateway, panel).await;
    match report.op.as_str() {
        "list" => {
            let scope = scope().await?;
            scope.check_access(Intent::Read)?;
            let place = scope.place(path()?, Intent::Read);
            match scope.top_names().filter(|_| path() == Ok("")) {
                Some(folders) => Ok(json!(FolderListing { folders, files: Vec::new() })),
                None => blocking(move || Ok(json!(place?.list(&scope)?))).await,
            }
        }
        "read" => read(gateway, panel, path()?, report.offset.unwrap_or(0)).await,
        "write" => write(gateway, panel, report).await,
        "mkdir" | "writable" => {
            let place = scope().await?.place(path()?, Intent::Write)?;
            let makes = report.op == "mkdir";
            let checked =
                move || if makes { place.make_folder() } else { place.writable().map(drop) }.map(|()| place.path);
            Ok(json!(WorkspacePath { path: blocking(checked).await? }))
        }
        "place" => Ok(scope().await?.locate(path()?, None, Intent::Read)?.path.into()),
        "drop" => dropped(&scope().await?, &report.uris),
        "saveAs" => save_as(gateway, panel, &scope().await?, report.name.as_deref(), report.near.as_deref()).await,
        other => Err(format!("there is no operation \"{}\"", one_line(other, 40))),
    }
}

async fn read(gateway: &'static Gateway, panel: &PanelRef, path: &str, offset: u64) -> Result<Value, String> {
    // A file that the person or an agent handed over needs no further consent.
    let handed = panel.with_window(gateway, |window| {
        let place = Scope::of_window(gateway, window).place(path, Intent::Read).ok()?;
        window.panels.get(&panel.app)?.loans.of(&place).is_some_and(|loan| loan.is_own).then_some(place)
    })?;
    let is_own = handed.is_some();
    let place = match handed {
        Some(place) => place,
        None => scope_for(gateway, panel).await?.place(path, Intent::Read)?,
    };
    let reading = place.clone();
    let (data, stamp) = blocking(move || {
        reading.read(offset, PART_BYTES).map(|(bytes, stamp)| (base64_simd::STANDARD.encode_to_string(bytes), stamp))
    })
    .await?;
    panel.with_loans(gateway, |loans| loans.note(&place, Loan { stamp: Some(stamp), is_own }))?;
    Ok(json!(FilePart { data, size: stamp.size, stamp: stamp.to_text() }))
}

async fn write(gateway: &'static Gateway, panel: &PanelRef, report: FilesReport) -> Result<Value, String> {
    let (Some(path), Some(id), Some(size)) = (&report.path, &report.upload, report.size) else {
        return Err("write needs a path, an upload and a size".into());
    };
    let outcome = async {
        check_size(path, size)?;
        let offset = report.offset.unwrap_or(0);
        let upload = match panel.with_loans(gateway, |loans| loans.uploads.get(id).cloned())? {
            Some(upload) => upload,
            None if offset == 0 => begin_upload(gateway, panel, id, path).await?,
            None => return Err("the write was interrupted, and nothing was saved".into()),
        };
        let bytes = decode(report.data.as_deref().unwrap_or_default())?;
        if offset.saturating_add(bytes.len() as u64) > size {
            return Err("a part lies past the file's end".into());
        }
        upload.draft.write(offset, bytes).await;
        if report.done == Some(true) {
            let replaces = permission_to_replace(gateway, panel, &upload.place).await?;
            // The terms may have changed during a long write or an open question.
            scope_for(gateway, panel).await?.place(&upload.place.path, Intent::Write)?;
            let stamp = upload.draft.commit(size, replaces).await?;
            _ = panel.with_loans(gateway, |loans| loans.hand(&upload.place, Some(stamp)));
        }
        Ok(json!(WorkspacePath { path: upload.place.path.clone() }))
    };
    let outcome = outcome.await;
    if outcome.is_err() || report.done == Some(true) {
        _ = panel.with_loans(gateway, |loans| loans.uploads.remove(id));
    }
    outcome
}

async fn begin_upload(gateway: &'static Gateway, panel: &PanelRef, id: &str, path: &str) -> Result<Rc<Upload>, String> {
    let place = scope_for(gateway, panel).await?.place(path, Intent::Write)?;
    place.writable()?;
    let upload = Rc::new(Upload { draft: Draft::begin(&place).await?, place });
    panel
        .with_loans(gateway, |loans| {
            let has_room = loans.uploads.len() < UPLOADS;
            has_room.then(|| loans.uploads.insert(id.to_owned(), upload.clone())).map(|_| upload)
        })?
        .ok_or_else(|| format!("more than the limit of {UPLOADS} files are being written"))
}

/// The version that may be replaced, or `None` if nothing is there.
async fn permission_to_replace(
    gateway: &'static Gateway,
    panel: &PanelRef,
    place: &Place,
) -> Result<Option<Stamp>, String> {
    let Some(present) = place.writable()? else { return Ok(None) };
    let (path, title) = (&place.path, panel.title(gateway));
    let (text, refusal) = match panel.with_loans(gateway, |loans| loans.of(place))? {
        Some(Loan { stamp, is_own: true }) if stamp == Some(present) => return Ok(Some(present)),
        Some(Loan { stamp, .. }) if stamp != Some(present) => (
            format!("{path} has changed on disk since {title} opened it. Replace it, and lose those changes?"),
            "conflict: it has changed on disk since it was opened",
        ),
        _ => (format!("{title} wants to replace {path}."), "it exists, and the user chose to keep it"),
    };
    let answer =
        questions::ask(gateway, panel, questions::choose(text, &[("replace", "Replace"), ("keep", "Keep the file")]))
            .await;
    match answer {
        Ok(answer) if answer.choice == "replace" => Ok(Some(present)),
        Ok(_) => Err(format!("{path} was not saved: {refusal}")),
        Err(cause) => Err(format!("{path} was not saved: it would replace a file, and {cause}")),
    }
}

/// The URIs are the page's own claim, so these files count as read, not as handed over.
fn dropped(scope: &Scope, uris: &[String]) -> Result<Value, String> {
    let (mut paths, mut bytes) = (Vec::new(), 0);
    for uri in uris.iter().take(DROPPED_FILES) {
        let url = url::Url::parse(uri).ok().filter(|url| matches!(url.scheme(), "file" | "vscode-remote"));
        let path = url.and_then(|url| url::Url::parse(&format!("file://{}", url.path())).ok()?.to_file_path().ok());
        let path = path.ok_or_else(|| format!("{} is not a file of the workspace", one_line(uri, 200)))?;
        let place = scope.locate(&path.to_string_lossy(), None, Intent::Read)?;
        if !place.absolute().is_dir() {
            bytes += place.readable()?.size;
            paths.push(place.path);
        }
    }
    if bytes > DROPPED_BYTES {
        Err("the files are over the limit of 400 MiB a drop".into())
    } else {
        Ok(json!(HandedPaths { paths }))
    }
}

async fn save_as(
    gateway: &'static Gateway,
    panel: &PanelRef,
    scope: &Scope,
    name: Option<&str>,
    near: Option<&str>,
) -> Result<Value, String> {
    let name = name
        .and_then(|name| name.rsplit(['/', '\\']).next())
        .filter(|name| check_name(name).is_ok())
        .unwrap_or("Untitled");
    let beside = near
        .and_then(|near| scope.place(near, Intent::Read).ok())
        .and_then(|near| Some(near.path.rsplit_once('/')?.0.to_owned()));
    let folder = beside.or_else(|| scope.top_names()?.into_iter().next());
    let mut path = folder.map_or_else(|| name.to_owned(), |folder| format!("{folder}/{name}"));
    scope.check_access(Intent::Write)?;
    let mut detail = None;
    loop {
        let question = questions::choose(
            format!("Save from {} as:", panel.title(gateway)),
            &[("save", "Save"), ("cancel", "Cancel")],
        );
        let answer = questions::ask(gateway, panel, Question { input: Some(path), detail, ..question }).await?;
        let ("save", Some(typed)) = (answer.choice.as_str(), answer.text) else { return Ok(Value::Null) };
        path = typed.trim().to_owned();
        match scope.place(&path, Intent::Write).and_then(|place| Ok((place.writable()?, place))) {
            Ok((None, place)) => return Ok(place.path.into()),
            Ok((present, place)) => {
                let question = questions::choose(
                    format!("{path} exists. Replace it?"),
                    &[("replace", "Replace"), ("back", "Go back")],
                );
                if questions::ask(gateway, panel, question).await?.choice == "replace" {
                    panel.with_loans(gateway, |loans| loans.hand(&place, present))?;
                    return Ok(place.path.into());
                }
                detail = None;
            }
            Err(cause) => detail = Some(format!("{cause}.")),
        }
    }
}
