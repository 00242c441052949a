//! The limits that `docs/limits.md` promises.

use std::time::Duration;

pub const MESSAGE_BYTES: usize = 64 << 20;
pub const MESSAGE_LIMIT: &str = "the limit of 64 MiB a message";
pub const FILE_BYTES: u64 = 200 << 20;
pub const FILE_LIMIT: &str = "the limit of 200 MiB a file";
pub const TOOLS_PER_APP: usize = 5_000;
pub const LISTED_TOOLS_PER_APP: usize = 64;
pub const APPS: usize = 64;
pub const APP_ID_CHARS: usize = 32;
pub const TOOL_NAME_CHARS: usize = 46;
pub const WINDOWS: usize = 256;
pub const CALLS: usize = 2_048;
/// Fewer than `CALLS`, so that an app which answers nothing cannot take every place.
pub const CALLS_PER_APP: usize = CALLS / 2;
/// On one port. There is room for every call and notice stream, so only idle ones need make way.
pub const CONNECTIONS: usize = 2 * CALLS;
pub const BATCH: usize = 256;

/// How long a call may go without progress, and how long it is held for a client that takes progress.
pub const CALL_SILENCE: Duration = Duration::from_secs(600);
/// How long the gateway itself waits for any other client. Several give up at 60 s.
pub const BUILT_IN_WAIT: Duration = Duration::from_secs(45);
/// How long a client may take to send a request, or leave an answer unread.
pub const CLIENT_STALL: Duration = Duration::from_secs(600);
pub const DETACHED_IDLE: Duration = Duration::from_secs(600);
