//! MCP towards clients, and the messages that both legs share.

mod adapt;
mod admission;
mod caller;
mod clients;
mod dispatch;
pub mod endpoint;
mod exchange;
pub mod headers;
mod incoming;
pub mod message;
mod notices;
mod revision;

pub use admission::{NOT_ADMITTED, Refusal};
pub use caller::{Agent, Caller, Progress};
pub use clients::Clients;
pub use incoming::Incoming;
pub use message::Answer;
pub use revision::Revision;
