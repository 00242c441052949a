//! The log: one file of at most 1 MiB, and the one before it.

use std::path::PathBuf;
use std::sync::Mutex;

use file_rotate::compression::Compression;
use file_rotate::suffix::AppendCount;
use file_rotate::{ContentLimit, FileRotate};

use super::Home;

pub fn path(home: &Home) -> PathBuf {
    home.path().join("gateway.log")
}

pub fn start(home: &Home) {
    let limit = ContentLimit::BytesSurpassed(1 << 20);
    let file = FileRotate::new(path(home), AppendCount::new(1), limit, Compression::None, None);
    tracing_subscriber::fmt().with_writer(Mutex::new(file)).with_target(false).log_internal_errors(false).init();
    std::panic::set_hook(Box::new(|panic| tracing::error!("{panic}")));
}
