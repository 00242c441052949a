//! Files between the workspace and the apps. Every read and write, a page's or an agent's, goes through `scope`,
//! which decides what may be touched, and `disk`, which touches it.

mod consent;
mod disk;
mod exports;
pub mod lending;
mod opening;
mod scope;
pub mod transfer;

pub use self::consent::{allow_workbench, forget};
pub use self::exports::Exports;
pub use self::lending::Loans;
pub use self::opening::{hand_over, request_open};
pub use self::scope::{Intent, Scope, is_hidden};
pub use self::transfer::Transfers;

/// Runs work on the disk off the gateway's one thread.
async fn blocking<T: Send + 'static>(work: impl FnOnce() -> Result<T, String> + Send + 'static) -> Result<T, String> {
    tokio::task::spawn_blocking(work).await.unwrap_or_else(|_| Err("the gateway failed while using the disk".into()))
}

fn decode(base64: &str) -> Result<Vec<u8>, String> {
    base64_simd::STANDARD.decode_to_vec(base64).map_err(|_| "a part is not base64".into())
}
