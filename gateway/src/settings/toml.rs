//! Settings in TOML, edited in place.

use std::ops::Range;

use serde::Serialize;
use serde_json::{Map, Value};
use toml_edit::ser::ValueSerializer;
use toml_edit::{DocumentMut, Item, Table, TableLike};

use super::Fault;

pub const BACKSLASH_ADVICE: &str = r"put a Windows path in single quotes, as in 'C:\apps\web'";

pub fn parse(text: &str) -> Result<Value, Fault> {
    toml_edit::de::from_str(text).map_err(|error| fault(text, error.span(), error.message()))
}

pub fn fault(text: &str, span: Option<Range<usize>>, message: &str) -> Fault {
    let cause = match message {
        _ if message.contains("escape") || message.contains("unicode") => {
            format!("a backslash starts an escape there; {BACKSLASH_ADVICE}")
        }
        _ if message.starts_with("carriage return") => "its lines end with CR alone; save it with LF or CRLF".into(),
        _ if message.starts_with("string values must be quoted") => "text must be in quotes".into(),
        _ if message.starts_with("invalid unquoted key") => {
            "a key with other than letters, digits, - and _ must be in quotes".into()
        }
        _ => message.to_owned(),
    };
    Fault::at(text.as_bytes(), span.map_or(0, |span| span.start), cause).or_pasted(text)
}

pub fn edit(text: &str, servers_key: &str, name: &str, entry: Option<&Map<String, Value>>) -> Option<String> {
    let mut document: DocumentMut = text.parse().ok()?;
    let before = document.to_string();
    let mut headless = Table::new();
    headless.set_implicit(true);
    let servers = document.entry(servers_key).or_insert(headless.into()).as_table_like_mut()?;
    match entry {
        Some(entry) => {
            if !servers.contains_key(name) {
                servers.insert(name, toml_edit::table());
            }
            update(servers.get_mut(name)?.as_table_like_mut()?, &parse(text).ok()?[servers_key][name], entry)?;
        }
        None => _ = servers.remove(name),
    }
    let after = document.to_string();
    let spliced = splice(text, &before, &after);
    Some(if parse(&spliced).ok() == parse(&after).ok() { spliced } else { after })
}

/// Touches only the keys that differ, so that comments among the rest stay.
fn update(table: &mut dyn TableLike, found: &Value, wanted: &Map<String, Value>) -> Option<()> {
    for (key, value) in wanted.iter().filter(|(key, value)| found[key] != **value) {
        match (table.get_mut(key), value) {
            (Some(inner), Value::Object(members)) if inner.is_table_like() => {
                update(inner.as_table_like_mut()?, &found[key], members)?;
            }
            (Some(Item::Value(old)), _) => {
                let decor = old.decor().clone();
                *old = value.serialize(ValueSerializer::new()).ok()?;
                *old.decor_mut() = decor;
            }
            _ => _ = table.insert(key, value.serialize(ValueSerializer::new()).ok()?.into()),
        }
    }
    for key in found.as_object().into_iter().flat_map(Map::keys).filter(|key| !wanted.contains_key(*key)) {
        table.remove(key);
    }
    Some(())
}

/// The library prints only LF, regroups dotted keys, and drops the comments above what it removes. So only the lines
/// in which its two printings differ are taken from it.
fn splice(original: &str, before: &str, after: &str) -> String {
    let newline = if original.contains("\r\n") { "\r\n" } else { "\n" };
    let original: Vec<&str> = original.split_inclusive('\n').collect();
    let (before, after): (Vec<&str>, Vec<&str>) = (before.lines().collect(), after.lines().collect());
    let is_same = |(old, new): &(&&str, &&str)| old == new;
    let head = before.iter().zip(&after).take_while(is_same).count().min(original.len());
    let tail = before[head..].iter().rev().zip(after[head..].iter().rev()).take_while(is_same).count();
    let tail = tail.min(original.len() - head);
    let (dropped, changed) = (&before[head..before.len() - tail], &after[head..after.len() - tail]);
    let comments = dropped.iter().filter(|line| line.trim_start().starts_with('#') && !changed.contains(line));

    let mut text = original[..head].concat();
    for line in comments.chain(changed) {
        if !text.is_empty() && !text.ends_with('\n') {
            text += newline;
        }
        text.extend([line, newline]);
    }
    text + &original[original.len() - tail..].concat()
}
