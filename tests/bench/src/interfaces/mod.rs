//! The ways in which an agent reaches a subject, one file each.

pub mod http;
pub mod stdio;
