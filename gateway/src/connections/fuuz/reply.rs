//! What a tenant's tool has said. Data comes under a heading, and refusals may come as ordinary text.

use std::fmt;

use serde_json::Value;

use super::tron;
use crate::contract::{self, RawValue};
use crate::mcp::{Answer, message};
use crate::text::one_line;

const HEADINGS: [&str; 2] = ["Results in TRON format:", "Results in JSON format:"];
const GRANT: &str = "In Fuuz, give the key's API User a policy for it in this tenant, then issue a new key and use \
    Replace API Key: a key keeps the permissions that it was issued with.";

/// Why there is no data, in whole sentences.
#[derive(Clone, Debug, PartialEq)]
pub enum Problem {
    /// The tenant answered, and would answer the same again.
    Refused(String),
    /// Nothing else is worth asking now either.
    Unreachable(String),
}

impl Problem {
    pub fn is_about_form(&self) -> bool {
        matches!(self, Self::Refused(cause) if cause.contains("Input validation error"))
    }

    pub fn unreadable(cause: impl fmt::Display) -> Self {
        Self::Refused(format!("The tenant's answer cannot be read: {}.", one_line(&cause.to_string(), 200)))
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let (Self::Refused(cause) | Self::Unreachable(cause)) = self;
        formatter.write_str(cause)
    }
}

pub fn data_of(answer: Answer) -> Result<RawValue, Problem> {
    let result = answer.map_err(|error| refusal(&message::read_error(&error).message))?;
    let result: Value = result.parse().map_err(Problem::unreadable)?;
    let mut blocks = result["content"].as_array().into_iter().flatten();
    let text = blocks.find_map(|block| block["text"].as_str()).unwrap_or_default().trim();
    let (heading, data) = text.split_once('\n').unwrap_or((text, ""));
    if result["isError"] == true {
        Err(refusal(text))
    } else if HEADINGS.iter().any(|end| heading.trim_end().ends_with(end)) {
        tron::to_json(if data.is_empty() { "[]" } else { data }).map_err(Problem::unreadable)
    } else {
        contract::parse(&text.to_owned().into()).map_err(|_| refusal(text))
    }
}

fn refusal(text: &str) -> Problem {
    let said = one_line(text, 600);
    Problem::Refused(match said.trim_end_matches('.') {
        "" => "The tenant's answer is empty.".into(),
        said if said.to_lowercase().contains("not authorized") => format!("{said}. {GRANT}"),
        said => format!("{said}."),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<String, Problem> {
        data_of(Ok(message::text_result(text))).map(|data| format!("{data:?}"))
    }

    #[test]
    fn data_is_told_from_refusals() {
        assert_eq!(read("Retrieved 0 record(s). Results in TRON format:\n\n").unwrap(), "[]");
        assert_eq!(read("One. Results in TRON format:\r\n\r\n[{\"id\":1}]").unwrap(), "[{\"id\":1}]");
        assert_eq!(read("One. Results in JSON format:\n\n[\"not authorized\"]").unwrap(), "[\"not authorized\"]");
        assert_eq!(read("{\"a\":1}").unwrap(), "{\"a\":1}");
        assert!(read("Input validation error: [\n{\"path\": [\"where\"]}]").unwrap_err().is_about_form());
        assert!(read("User is not authorized to query").unwrap_err().to_string().ends_with(GRANT));
        assert!(read("Two. Results in JSON format:\n\n[1,").unwrap_err().to_string().contains("cut short"));
        assert!(data_of(Ok(message::error_result("{}"))).is_err());
    }
}
