//! Says what is wrong with a value in the words of someone who writes TOML. The value itself may be a secret.

use toml_edit::Item;

/// Rewords serde's `message` about what stands at `offset`.
pub fn explain(message: &str, root: &Item, offset: usize) -> String {
    let key = key_at(root, offset).map_or("this".into(), |key| format!("`{key}`"));
    let (found, expected) = message.rsplit_once(", expected ").unwrap_or((message, ""));
    if let Some(unknown) = found.strip_prefix("unknown field ") {
        return format!("the key {unknown} is not known here; use {expected}");
    }
    if found.starts_with("missing field ") {
        return format!("{key} needs {}", found.trim_start_matches("missing field "));
    }
    let wanted = match expected {
        _ if found.starts_with("unknown variant ") => expected,
        _ if found.starts_with("wanted ") => "a word in quotes",
        "u64" | "a nonzero u64" => "a positive whole number, with no quotes",
        "a boolean" => "true or false, with no quotes",
        "a string" => "text in quotes",
        "a sequence" => "a list, such as [\"one\", \"two\"]",
        _ if expected == "a map" || expected.starts_with("struct ") => "a table, such as one under a [heading]",
        "" => return message.into(),
        _ => expected,
    };
    format!("{key} must be {wanted}")
}

/// The dotted name of the value at `offset`.
fn key_at(item: &Item, offset: usize) -> Option<String> {
    item.as_table_like()?.iter().find_map(|(key, inner)| match (key_at(inner, offset), inner.span()) {
        (Some(rest), _) => Some(format!("{key}.{rest}")),
        (None, Some(span)) if span.contains(&offset) => {
            let index = inner.as_array().and_then(|list| list.iter().position(|each| starts_at(each.span(), offset)));
            Some(index.map_or(key.into(), |index| format!("{key}[{index}]")))
        }
        _ => None,
    })
}

fn starts_at(span: Option<std::ops::Range<usize>>, offset: usize) -> bool {
    span.is_some_and(|span| span.start == offset)
}
