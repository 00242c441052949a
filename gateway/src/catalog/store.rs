//! The latest catalog of each app seen, in memory and in `CRAFT_HOME/catalog`. It is a cache: a file that cannot
//! be read is as good as none.

use std::cell::RefCell;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use indexmap::IndexMap;

use super::app::{AppCatalog, Offer};
use crate::contract::{self, StoredCatalog};
use crate::home::{Flush, Home, read_text, write_atomic};
use crate::limits;

const VERSION: u64 = 1;
const KEPT: usize = 2 * limits::APPS;

/// One save at a time, so that an older catalog cannot land on a newer one.
static SAVING: Mutex<()> = Mutex::new(());

pub struct Store {
    folder: PathBuf,
    loaded: RefCell<IndexMap<String, Arc<AppCatalog>>>,
    unsaved: Arc<Mutex<IndexMap<String, Arc<AppCatalog>>>>,
}

impl Store {
    pub fn new(home: &Home) -> Self {
        Self { folder: home.path().join("catalog"), loaded: RefCell::default(), unsaved: Arc::default() }
    }

    pub fn get(&self, app: &str) -> Option<Arc<AppCatalog>> {
        if let Some(known) = self.loaded.borrow().get(app) {
            return Some(known.clone());
        }
        super::names::check_app_id(app).ok()?;
        let stored = read(&file(&self.folder, app)).filter(|stored| stored.version == VERSION)?;
        let offer = Offer { title: stored.title, tools: stored.tools, ..Offer::default() };
        let catalog = Arc::new(AppCatalog::build(app.to_owned(), offer));
        self.remember(&catalog);
        Some(catalog)
    }

    pub fn all(&self) -> Vec<Arc<AppCatalog>> {
        let on_disk = files(&self.folder).filter_map(|path| Some(path.file_stem()?.to_str()?.to_owned()));
        let mut apps: Vec<String> = self.loaded.borrow().keys().cloned().chain(on_disk).collect();
        apps.sort();
        apps.dedup();
        apps.iter().filter_map(|app| self.get(app)).collect()
    }

    pub fn put(&self, catalog: &Arc<AppCatalog>) {
        self.remember(catalog);
        let (folder, unsaved) = (self.folder.clone(), self.unsaved.clone());
        let mut waiting = self.unsaved.lock().expect("saving does not panic");
        let is_scheduled = !waiting.is_empty();
        waiting.insert(catalog.app.clone(), catalog.clone());
        if !is_scheduled {
            tokio::task::spawn_local(async move {
                // Apps that connect together are saved together, after their callers have been served.
                tokio::time::sleep(std::time::Duration::from_millis(50)).await;
                _ = tokio::task::spawn_blocking(move || save(&folder, &unsaved)).await;
            });
        }
    }

    pub fn forget(&self, app: &str) {
        let _turn = SAVING.lock();
        self.unsaved.lock().expect("saving does not panic").shift_remove(app);
        self.loaded.borrow_mut().shift_remove(app);
        _ = fs::remove_file(file(&self.folder, app));
    }

    pub fn flush(&self) {
        save(&self.folder, &self.unsaved);
    }

    fn remember(&self, catalog: &Arc<AppCatalog>) {
        let mut loaded = self.loaded.borrow_mut();
        loaded.insert(catalog.app.clone(), catalog.clone());
        // One that nothing else holds belongs to a closed app.
        let is_closed = |known: &Arc<AppCatalog>| Arc::strong_count(known) == 1;
        if let Some(oldest) = loaded.values().position(is_closed).filter(|_| loaded.len() > KEPT) {
            loaded.shift_remove_index(oldest);
        }
    }
}

fn save(folder: &Path, unsaved: &Mutex<IndexMap<String, Arc<AppCatalog>>>) {
    let _turn = SAVING.lock();
    let catalogs = std::mem::take(&mut *unsaved.lock().expect("saving does not panic"));
    for (app, catalog) in catalogs {
        let path = file(folder, &app);
        let fresh =
            StoredCatalog { version: VERSION, title: catalog.offer.title.clone(), tools: catalog.offer.tools.clone() };
        if read(&path).is_none_or(|stored| stored.version <= VERSION && stored != fresh) {
            _ = write_atomic(&path, contract::to_json(&fresh).as_bytes(), Flush::Later)
                .inspect_err(|error| tracing::warn!("{error:#}"));
        }
    }
    let mut paths: Vec<PathBuf> = files(folder).collect();
    paths.sort_by_cached_key(|path| std::cmp::Reverse(fs::metadata(path).and_then(|file| file.modified()).ok()));
    paths.iter().skip(KEPT).for_each(|path| _ = fs::remove_file(path));
}

fn read(path: &Path) -> Option<StoredCatalog> {
    contract::parse(&read_text(path).ok()??.into()).ok()
}

fn file(folder: &Path, app: &str) -> PathBuf {
    folder.join(format!("{app}.json"))
}

fn files(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    paths.filter(|path| path.extension().is_some_and(|extension| extension == "json"))
}
