//! What helps an agent work with apps: the context file, the skills, and a signed-in browser to validate a UI in.

pub mod available;
pub mod browser;
mod folder;
pub mod skills;
pub mod validate;
