//! One local MCP server in front of every open app. `docs/architecture.md` is the map.
//!
//! Everything runs on one thread, so state is shared with `Rc` and `RefCell`, and no borrow is held across an await.

mod agents;
mod apps;
mod bounded;
mod catalog;
mod chat;
mod check;
pub mod cli;
mod config;
mod connections;
mod context;
pub mod contract;
mod files;
mod home;
mod limits;
mod link;
mod mcp;
mod net;
mod oversight;
mod resources;
mod server;
mod settings;
mod sites;
mod text;
mod tools;
mod upstream;
mod viewer;
#[cfg(windows)]
mod win32;

/// Our name and version, as sent in `User-Agent`.
fn product() -> &'static str {
    // Kept in one piece in the executable, where the upgrade test rewrites it.
    std::hint::black_box(concat!("craft-gateway/", env!("CARGO_PKG_VERSION")))
}

fn version() -> &'static str {
    product().trim_start_matches("craft-gateway/")
}
