//! TRON is JSON with leading `class A: x,y` lines, whose objects may be written as calls: `A(1,2)`.
//!
//! It is rewritten as JSON text, so numbers and strings keep their bytes and depth costs no stack.

use std::collections::HashMap;

use crate::contract::{self, RawValue};
use crate::limits;

/// Each class's keys, as JSON strings.
type Classes<'a> = HashMap<&'a str, Vec<String>>;

pub fn to_json(text: &str) -> Result<RawValue, String> {
    let (classes, mut rest) = read_classes(text)?;
    let mut json = String::with_capacity(rest.len());
    // For each open bracket, the keys still to come if it is a call's.
    let mut open: Vec<Option<std::slice::Iter<String>>> = Vec::new();
    while !rest.is_empty() {
        let (token, after) = next_token(rest)?;
        rest = after;
        if is_word(token) && rest.trim_start().starts_with('(') {
            let mut keys = classes.get(token).ok_or("it calls a class that it has not declared")?.iter();
            rest = &rest.trim_start()[1..];
            json.push('{');
            json.extend(keys.next().into_iter().flat_map(|key| [key.as_str(), ":"]));
            open.push(Some(keys));
        } else {
            match (token, open.last_mut()) {
                (",", Some(Some(keys))) => json.extend([",", keys.next().ok_or("a call has too many values")?, ":"]),
                (")", Some(Some(keys))) if keys.len() > 0 => return Err("a call has too few values".into()),
                (")", Some(Some(_))) | ("]" | "}", Some(None)) => {
                    open.pop();
                    json.push_str(if token == ")" { "}" } else { token });
                }
                (")" | "]" | "}", _) | (":", Some(Some(_))) => return Err("its brackets do not pair".into()),
                _ => {
                    open.extend(matches!(token, "[" | "{").then_some(None));
                    json.push_str(token);
                }
            }
        }
        if json.len() > limits::MESSAGE_BYTES {
            return Err(format!("as JSON it goes past {}", limits::MESSAGE_LIMIT));
        }
    }
    contract::parse(&json.into()).map_err(|_| "it is cut short, or is neither TRON nor JSON".into())
}

fn read_classes(mut text: &str) -> Result<(Classes<'_>, &str), String> {
    let mut classes = Classes::new();
    while let Some(declaration) = text.trim_start().strip_prefix("class ") {
        let (line, after) = declaration.split_once('\n').unwrap_or((declaration, ""));
        let (name, mut list) = line.split_once(':').ok_or("a class line has no colon")?;
        let mut keys = Vec::new();
        while !list.trim().is_empty() {
            list = list.trim_start();
            let key = if list.starts_with('"') { next_token(list)?.0 } else { list.split(',').next().unwrap_or(list) };
            keys.push(if key.starts_with('"') { key.to_owned() } else { contract::to_json(&key.trim_end()) });
            list = list[key.len()..].trim_start();
            list = list.strip_prefix(',').unwrap_or(list);
        }
        classes.insert(name.trim(), keys);
        text = after;
    }
    Ok((classes, text))
}

fn is_word(token: &str) -> bool {
    token.starts_with(is_word_letter)
}

fn is_word_letter(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// A whole string, a run of letters and digits, or any other one character.
fn next_token(text: &str) -> Result<(&str, &str), String> {
    let length = if text.starts_with('"') {
        let mut is_escaped = true;
        let is_end = |byte: u8| {
            !std::mem::replace(&mut is_escaped, false) && {
                is_escaped = byte == b'\\';
                byte == b'"'
            }
        };
        text.bytes().position(is_end).ok_or("a string has no end")? + 1
    } else if is_word(text) {
        text.find(|letter| !is_word_letter(letter)).unwrap_or(text.len())
    } else {
        text.chars().next().map_or(0, char::len_utf8)
    };
    Ok(text.split_at(length))
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;
    use serde_json::{Value, json};

    use super::*;

    const CASES: u64 = 2000;
    const PIECES: [&str; 16] =
        ["a", "B", "7", " ", ",", ":", "(", ")", "[", "]", "{", "\"", "\\", "\n", "class A: x", "é😀"];

    fn read(text: &str) -> Result<Value, String> {
        to_json(text).map(|json| json.parse().unwrap())
    }

    fn any_text(rng: &mut Rng) -> String {
        (0..rng.usize(..5)).map(|_| PIECES[rng.usize(..PIECES.len())]).collect()
    }

    fn any_value(rng: &mut Rng, depth: usize) -> Value {
        match rng.usize(..if depth == 0 { 5 } else { 9 }) {
            0 => Value::Null,
            1 => rng.bool().into(),
            2 => rng.i64(..).into(),
            3 => (f64::from(rng.i16(..)) / 64.0).into(),
            4 => any_text(rng).into(),
            5 | 6 => (0..rng.usize(..4)).map(|_| any_value(rng, depth - 1)).collect(),
            _ => (0..rng.usize(..4)).map(|_| (any_text(rng), any_value(rng, depth - 1))).collect(),
        }
    }

    /// Writes some objects as calls and leaves the others, with spaces here and there.
    fn write(value: &Value, rng: &mut Rng, classes: &mut Vec<String>) -> String {
        let comma = [",", " , ", ",\n"][rng.usize(..3)];
        let is_call = rng.usize(..4) > 0;
        let mut inner = |value| write(value, rng, classes);
        match value {
            Value::Array(items) => format!("[{}]", items.iter().map(inner).collect::<Vec<_>>().join(comma)),
            Value::Object(members) if is_call => {
                let values: Vec<_> = members.values().map(inner).collect();
                let is_plain = |key: &str| !key.is_empty() && key.chars().all(char::is_alphanumeric);
                let keys = members.keys().map(|key| if is_plain(key) { key.clone() } else { json!(key).to_string() });
                classes.push(format!("class C{}: {}\n", classes.len(), keys.collect::<Vec<_>>().join(", ")));
                format!("C{}({})", classes.len() - 1, values.join(comma))
            }
            Value::Object(members) => {
                let members = members.iter().map(|(key, value)| format!("{}:{}", json!(key), inner(value)));
                format!("{{{}}}", members.collect::<Vec<_>>().join(comma))
            }
            _ => value.to_string(),
        }
    }

    fn any_document(seed: u64) -> (Rng, Value, String) {
        let (mut rng, mut classes) = (Rng::with_seed(seed), Vec::new());
        let value = json!([any_value(&mut rng, 4), any_value(&mut rng, 4)]);
        let data = write(&value, &mut rng, &mut classes);
        (rng, value, format!("{}\n{data}", classes.concat()))
    }

    #[test]
    fn any_value_survives_as_tron_and_as_json() {
        for seed in 0..CASES {
            let (_, value, text) = any_document(seed);
            assert_eq!(read(&text).as_ref(), Ok(&value), "seed {seed}: {text}");
            assert_eq!(read(&format!("{value:#}")), Ok(value), "seed {seed}");
        }
    }

    #[test]
    fn a_cut_document_is_refused_and_a_damaged_one_never_panics() {
        for seed in 0..CASES {
            let (mut rng, _, mut text) = any_document(seed);
            let (cut, _) = text.char_indices().nth(rng.usize(..text.chars().count())).unwrap();
            assert!(to_json(&text[..cut]).is_err(), "seed {seed}: {}", &text[..cut]);
            text.insert_str(cut, &any_text(&mut rng));
            _ = read(&text);
        }
    }

    #[test]
    fn calls_nest_and_numbers_keep_their_digits() {
        let text = "class A: name,fields\r\nclass B: n\r\n\r\n[A(\"Lot\",[B(12345678901234567890123),B(1.10e-2)])]";
        let json = r#"[{"name":"Lot","fields":[{"n":12345678901234567890123},{"n":1.10e-2}]}]"#;
        assert_eq!(to_json(text).unwrap().bytes(), json);
    }

    #[test]
    fn each_fault_is_named() {
        for (data, fault) in [
            ("B(1,2)", "not declared"),
            ("A(1)", "too few"),
            ("A(1,2,3)", "too many"),
            ("[A(1,2])", "do not pair"),
            ("A(\"1,2)", "no end"),
            ("A(1 2,3)", "neither"),
        ] {
            assert!(to_json(&format!("class A: x,y\n{data}")).unwrap_err().contains(fault), "{data}");
        }
        let swelling = format!("class A: {}\n[{}]", "k".repeat(1 << 20), "A(1),".repeat(100));
        assert!(to_json(&swelling).unwrap_err().contains("64 MiB"));
        assert!(to_json(&format!("class A: x\n{}", "A(".repeat(100_000))).is_err());
    }
}
