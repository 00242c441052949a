//! Reads and writes places. Each goes through a handle on its workspace folder, so a link that is swapped in after
//! the checks still cannot lead outside it.

use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::sync::Mutex;
use std::time::SystemTime;

use cap_std::ambient_authority;
use cap_std::fs::{Dir, Metadata};
use cap_tempfile::TempFile;
use tokio::sync::{mpsc, oneshot};

use super::blocking;
use super::scope::{Intent, Place, Scope, check_name};
use crate::contract::{FolderListing, ListedFile};
use crate::limits;

const LISTED_ENTRIES: usize = 10_000;

/// Tells one version of a file from the next.
#[derive(Clone, Copy, PartialEq)]
pub struct Stamp {
    modified: Option<SystemTime>,
    pub size: u64,
}

impl Stamp {
    fn of(metadata: &Metadata) -> Self {
        Self { modified: metadata.modified().ok().map(|time| time.into_std()), size: metadata.len() }
    }

    pub fn to_text(self) -> String {
        format!("{} {}", iso(self.modified), self.size)
    }
}

fn iso(time: Option<SystemTime>) -> String {
    time.and_then(|time| jiff::Timestamp::try_from(time).ok()).unwrap_or_default().to_string()
}

impl Place {
    fn explain(&self, error: &io::Error) -> String {
        match error.kind() {
            ErrorKind::NotFound => format!("{} does not exist", self.path),
            _ => format!("{} cannot be used: {error}", self.path),
        }
    }

    /// Runs `work` with the workspace folder and this path from it.
    fn with<T>(&self, work: impl FnOnce(&Dir, &Path) -> io::Result<T>) -> Result<T, String> {
        let root = Dir::open_ambient_dir(&self.root, ambient_authority());
        root.and_then(|root| work(&root, or_here(&self.real))).map_err(|error| self.explain(&error))
    }

    /// `None` if nothing is there. Anything but a plain file is an error: opening a pipe would block.
    pub fn stamp(&self) -> Result<Option<Stamp>, String> {
        self.with(|root, path| match root.symlink_metadata(path) {
            Ok(metadata) if metadata.is_file() => Ok(Some(Stamp::of(&metadata))),
            Ok(metadata) => {
                Err(io::Error::other(if metadata.is_dir() { "it is a folder" } else { "it is not a plain file" }))
            }
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(error) => Err(error),
        })
    }

    /// The stamp of a file that can be sent.
    pub fn readable(&self) -> Result<Stamp, String> {
        let stamp = self.stamp()?.ok_or_else(|| self.explain(&ErrorKind::NotFound.into()))?;
        check_size(&self.path, stamp.size).map(|()| stamp)
    }

    /// The stamp of the file that a write would replace.
    pub fn writable(&self) -> Result<Option<Stamp>, String> {
        let stamp = self.stamp()?;
        match stamp.is_some() && self.with(|root, path| Ok(root.metadata(path)?.permissions().readonly()))? {
            true => Err(format!("{} is read-only", self.path)),
            false => Ok(stamp),
        }
    }

    /// Up to `length` bytes from `offset`, and the file's stamp once they were read.
    pub fn read(&self, offset: u64, length: usize) -> Result<(Vec<u8>, Stamp), String> {
        let size = self.readable()?.size;
        self.with(|root, path| {
            let mut file = root.open(path)?;
            let mut bytes = Vec::with_capacity(length.min(size as usize));
            file.seek(SeekFrom::Start(offset))?;
            (&mut file).take(length as u64).read_to_end(&mut bytes)?;
            Ok((bytes, Stamp::of(&file.metadata()?)))
        })
    }

    pub fn make_folder(&self) -> Result<(), String> {
        self.with(|root, path| root.create_dir_all(path))
    }

    /// Leaves out whatever could not then be opened.
    pub fn list(&self, scope: &Scope) -> Result<FolderListing, String> {
        let entries: Vec<_> = self.with(|root, path| root.read_dir(path)?.take(LISTED_ENTRIES + 1).collect())?;
        if entries.len() > LISTED_ENTRIES {
            return Err(format!("{} has more than the limit of {LISTED_ENTRIES} entries a folder", self.path));
        }
        let mut listing = FolderListing { folders: Vec::new(), files: Vec::new() };
        for entry in entries {
            let Some(name) = entry.file_name().into_string().ok().filter(|name| check_name(name).is_ok()) else {
                continue;
            };
            let through_link = || {
                let place = scope.place(format!("{}/{name}", self.path).trim_start_matches('/'), Intent::Read)?;
                place.with(|root, path| root.symlink_metadata(path))
            };
            match entry.metadata().ok().and_then(|own| if own.is_symlink() { through_link().ok() } else { Some(own) }) {
                Some(metadata) if metadata.is_dir() => listing.folders.push(name),
                Some(metadata) if metadata.is_file() => {
                    listing.files.push(ListedFile {
                        name,
                        size: metadata.len(),
                        modified: iso(Stamp::of(&metadata).modified),
                    });
                }
                _ => {}
            }
        }
        listing.folders.sort_by(|left, right| natord::compare_ignore_case(left, right));
        listing.files.sort_by(|left, right| natord::compare_ignore_case(&left.name, &right.name));
        Ok(listing)
    }
}

fn or_here(path: &Path) -> &Path {
    if path.as_os_str().is_empty() { Path::new(".") } else { path }
}

pub fn check_size(name: &str, size: u64) -> Result<(), String> {
    if size > limits::FILE_BYTES { Err(format!("{name} is over {}", limits::FILE_LIMIT)) } else { Ok(()) }
}

/// A file on its way in. It has no name until it is committed, and missing folders are made only then; so one that
/// is dropped, or on Linux even cut off by a kill, leaves nothing behind.
pub struct Draft(mpsc::Sender<Step>);

enum Step {
    Write(u64, Vec<u8>),
    Commit { size: u64, replaces: Option<Stamp>, outcome: oneshot::Sender<Result<Stamp, String>> },
}

impl Draft {
    pub async fn begin(place: &Place) -> Result<Self, String> {
        let (sender, mut steps) = mpsc::channel(1);
        let (begun, has_begun) = oneshot::channel();
        let place = place.clone();
        tokio::task::spawn_local(blocking(move || {
            let existing =
                place.real.ancestors().skip(1).find(|folder| place.root.join(folder).is_dir()).unwrap_or(Path::new(""));
            let folder = place.with(|root, _| root.open_dir(or_here(existing)));
            let file = folder
                .as_ref()
                .map_err(String::clone)
                .and_then(|folder| TempFile::new(folder).map_err(|error| place.explain(&error)));
            _ = begun.send(file.as_ref().map(drop).map_err(String::clone));
            let mut file = file?;
            let mut written = Ok(0);
            while let Some(step) = steps.blocking_recv() {
                match step {
                    Step::Write(offset, bytes) => {
                        written = written.and_then(|count: u64| {
                            file.seek(SeekFrom::Start(offset))?;
                            file.write_all(&bytes).map(|()| count + bytes.len() as u64)
                        });
                    }
                    Step::Commit { size, replaces, outcome } => {
                        let is_whole =
                            written.and_then(|count| Ok(count == size && file.as_file().metadata()?.len() == size));
                        let committed = match is_whole.map_err(|error| place.explain(&error)) {
                            Ok(true) => commit(&place, existing, file, replaces, &outcome),
                            other => other.and(Err(format!("{} did not arrive whole", place.path))),
                        };
                        _ = outcome.send(committed);
                        break;
                    }
                }
            }
            Ok(())
        }));
        has_begun.await.unwrap_or_else(|_| Err(GONE.into())).map(|()| Self(sender))
    }

    /// A failure shows at the commit.
    pub async fn write(&self, offset: u64, bytes: Vec<u8>) {
        _ = self.0.send(Step::Write(offset, bytes)).await;
    }

    /// Puts the file in place, and on the disk, provided that what is there is still `replaces`.
    pub async fn commit(&self, size: u64, replaces: Option<Stamp>) -> Result<Stamp, String> {
        let (outcome, committed) = oneshot::channel();
        _ = self.0.send(Step::Commit { size, replaces, outcome }).await;
        committed.await.unwrap_or_else(|_| Err(GONE.into()))
    }
}

const GONE: &str = "the file was given up before it was written";

fn commit<T>(
    place: &Place,
    existing: &Path,
    file: TempFile,
    replaces: Option<Stamp>,
    wanted: &oneshot::Sender<T>,
) -> Result<Stamp, String> {
    let explain = |error| place.explain(&error);
    if replaces.is_some() {
        place.with(|root, path| file.as_file().set_permissions(root.metadata(path)?.permissions()))?;
    }
    file.as_file().sync_all().map_err(explain)?;
    let stamp = Stamp::of(&file.as_file().metadata().map_err(explain)?);
    // Two of our own writes cannot both pass the check.
    static COMMITTING: Mutex<()> = Mutex::new(());
    let _turn = COMMITTING.lock();
    if wanted.is_closed() {
        return Err(GONE.into());
    }
    if place.writable()? != replaces {
        return Err(format!("{} changed on disk while it was being written, and was left as it is", place.path));
    }
    place.with(|root, path| {
        let parent = or_here(path.parent().unwrap_or(path));
        root.create_dir_all(parent)?;
        file.replace(path.strip_prefix(existing).unwrap_or(path))?;
        // Its name is on the disk only once its folder is. Windows cannot open a folder for that.
        if cfg!(unix) { root.open(parent)?.sync_all() } else { Ok(()) }
    })?;
    Ok(stamp)
}
