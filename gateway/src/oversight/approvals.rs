//! Calls that the person has just approved in the chat, so that a policy of `ask` does not ask again.

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde_json::{Value, json};
use tokio::time::Instant;

use crate::bounded::Bounded;
use crate::contract::RawObject;

const KEPT: usize = 64;
const GOOD_FOR: Duration = Duration::from_secs(60);

#[derive(Default)]
pub struct Approvals(RefCell<Vec<Approval>>);

struct Approval {
    folder: PathBuf,
    tool: String,
    input: Value,
    at: Instant,
}

impl Approvals {
    /// Covers one call of this tool, by its name in our list, with exactly this input, from this folder.
    pub fn grant(&self, folder: &Path, tool: &str, input: &Value) {
        let mut approvals = self.0.borrow_mut();
        let approval =
            Approval { folder: folder.to_owned(), tool: tool.to_owned(), input: input.clone(), at: Instant::now() };
        approvals.push_bounded(approval, KEPT);
    }

    /// Uses up the approval of a call, if it has one.
    pub fn take(&self, folder: Option<&Path>, tool: &str, arguments: Option<&RawObject>) -> bool {
        let mut approvals = self.0.borrow_mut();
        approvals.retain(|approval| approval.at.elapsed() < GOOD_FOR);
        let input = || arguments.map_or(Some(json!({})), |arguments| arguments.parse::<Value>().ok());
        let covers = |approval: &Approval| {
            folder == Some(&approval.folder) && approval.tool == tool && input().as_ref() == Some(&approval.input)
        };
        approvals.iter().position(covers).map(|index| approvals.remove(index)).is_some()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_approval_covers_one_call_and_no_other() {
        let (approvals, folder) = (Approvals::default(), Path::new("/project"));
        approvals.grant(folder, "app_erase", &json!({"a": 1, "b": 2}));
        let take =
            |folder, tool, input: &'static str| approvals.take(Some(folder), tool, Some(&RawObject::trusted(input)));
        assert!(!take(folder, "app_erase", r#"{"a":1}"#) && !take(folder, "app_draw", r#"{"a":1,"b":2}"#));
        assert!(!take(Path::new("/other"), "app_erase", r#"{"a":1,"b":2}"#));
        assert!(take(folder, "app_erase", r#"{"b":2,"a":1}"#) && !take(folder, "app_erase", r#"{"b":2,"a":1}"#));
    }
}
