//! An app's answer as JSON for a person to read. It is indented rather than parsed, so numbers keep every digit.

use crate::contract::{self, Members, RawObject, RawValue, RunReply};
use crate::mcp::{Answer, message};
use crate::text::one_line;

const DEPTH: usize = 32;

pub fn of(answer: Answer) -> RunReply {
    let (object, error) = match answer {
        Ok(result) => {
            let error =
                message::is_error(&result).then(|| complaint(&result).unwrap_or_else(|| "It gave no cause.".into()));
            (result, error)
        }
        Err(error) => (error.clone(), Some(message::read_error(&error).message)),
    };
    RunReply { text: indent(&object.into_value(), 0, false) + "\n", error: error.map(|error| one_line(&error, 300)) }
}

fn complaint(result: &RawObject) -> Option<String> {
    result.parse::<Members>().ok()?.get("content")?.parse::<Vec<Members>>().ok()?.first()?.get("text")?.text()
}

/// In a content block, a `text` would be one long line of escapes.
fn unfold(text: &RawValue) -> Option<RawValue> {
    let text = text.text()?;
    let json = text.trim_start().starts_with(['{', '[']).then(|| contract::parse(&text.clone().into()).ok());
    json.flatten().or_else(|| text.contains('\n').then(|| RawValue::of(&text.lines().collect::<Vec<_>>())))
}

fn indent(value: &RawValue, depth: usize, is_content: bool) -> String {
    let member = |(key, value): (String, RawValue)| {
        let unfolded = (is_content && key == "text").then(|| unfold(&value)).flatten();
        let leads_to_content =
            matches!(key.as_str(), "content" | "contents" | "messages") && (is_content || depth == 0);
        format!("{}: {}", contract::to_json(&key), indent(&unfolded.unwrap_or(value), depth + 1, leads_to_content))
    };
    let item = |item: RawValue| indent(&item, depth + 1, is_content);
    let (open, lines, close): (_, Vec<String>, _) = match value.bytes()[0] {
        b'{' if depth < DEPTH => ('{', value.parse::<Members>().into_iter().flatten().map(member).collect(), '}'),
        b'[' if depth < DEPTH => ('[', value.parse::<Vec<RawValue>>().into_iter().flatten().map(item).collect(), ']'),
        _ => (' ', Vec::new(), ' '),
    };
    if lines.is_empty() {
        return String::from_utf8_lossy(value.bytes()).into_owned();
    }
    let margin = "  ".repeat(depth);
    format!("{open}\n{margin}  {}\n{margin}{close}", lines.join(&format!(",\n{margin}  ")))
}
