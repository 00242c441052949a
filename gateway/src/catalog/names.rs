//! App ids, and the names under which tools and prompts are listed.

use std::collections::HashMap;

use crate::limits;
use crate::text::{clip, fingerprint};

const HASH_DIGITS: usize = 10;

pub fn check_app_id(id: &str) -> Result<(), String> {
    let is_allowed = |byte: u8| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-');
    if id == "craft" {
        return Err("the app id craft is reserved for the built-in tools".into());
    }
    if !id.bytes().all(is_allowed) || !(1..=limits::APP_ID_CHARS).contains(&id.len()) {
        return Err(format!("the app id \"{}\" must be 1 to {} of a-z, 0-9 and -", clip(id, 40), limits::APP_ID_CHARS));
    }
    Ok(())
}

/// The app that a listed name belongs to. An id has no underscore, so the first one ends it.
pub fn app_of(listed: &str) -> Option<&str> {
    listed.split_once('_').map(|(app, _)| app)
}

/// The listed name for each of an app's distinct names. A name that has to be cut, or that would coincide with
/// another once cleaned, ends in a hash of itself; so no name depends on the order or on other apps.
pub fn assign(app: &str, own_names: &[&str]) -> Vec<String> {
    let clean = |name: &str| name.replace(|letter: char| !letter.is_ascii_alphanumeric() && letter != '-', "_");
    let plain: Vec<String> = own_names.iter().map(|name| format!("{app}_{}", clean(name))).collect();
    let hashed = |index: usize, salt: &str| {
        let stem = &plain[index][..plain[index].len().min(limits::TOOL_NAME_CHARS - HASH_DIGITS - 1)];
        format!("{stem}_{}", fingerprint(&format!("{}{salt}", own_names[index]), HASH_DIGITS))
    };
    let mut uses: HashMap<&str, usize> = HashMap::new();
    plain.iter().for_each(|name| *uses.entry(name).or_default() += 1);
    let listed = |index: usize| {
        let name = &plain[index];
        if name.len() <= limits::TOOL_NAME_CHARS
            && (uses[name.as_str()] == 1 || name[app.len() + 1..] == *own_names[index])
        {
            return name.clone();
        }
        let mut choices = (0..).map(|tries| hashed(index, &"+".repeat(tries)));
        choices.find(|choice| !uses.contains_key(choice.as_str())).unwrap_or_default()
    };
    (0..own_names.len()).map(listed).collect()
}

/// Models repeat a name as their own client shows it.
pub fn without_client_prefix(name: &str) -> &str {
    ["mcp__craft__", "mcp_craft_"].iter().find_map(|prefix| name.strip_prefix(prefix)).unwrap_or(name)
}

/// A name without case or punctuation, under which near misses meet.
pub fn loose(name: &str) -> String {
    name.chars().filter(|letter| letter.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn names_are_legal_distinct_and_independent_of_order() {
        for seed in 0..300 {
            let mut random = fastrand::Rng::with_seed(seed);
            let app = "a".repeat(random.usize(1..=limits::APP_ID_CHARS));
            let pieces = ["a", "_", ".", " ", "é", "-", "a_long_stretch_of_name"];
            let mut name = || (0..random.usize(1..5)).map(|_| pieces[random.usize(..pieces.len())]).collect::<String>();
            let own: BTreeSet<String> = (0..40).map(|_| name()).collect();
            let mut own: Vec<&str> = own.iter().map(String::as_str).collect();
            let listed = assign(&app, &own);
            assert_eq!(listed.iter().collect::<BTreeSet<_>>().len(), own.len(), "seed {seed}");
            for name in &listed {
                assert!(
                    name.len() <= 46 && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_-".contains(&byte))
                );
                assert_eq!(app_of(name), Some(app.as_str()));
            }
            own.reverse();
            assert!(assign(&app, &own).iter().rev().eq(&listed), "seed {seed}");
        }
    }

    #[test]
    fn a_clean_name_keeps_its_place() {
        let listed = assign("app", &["doc.save", "doc_save", "doc.open"]);
        assert_eq!(listed[1..], ["app_doc_save", "app_doc_open"]);
        let mimic = listed[0].strip_prefix("app_").unwrap();
        let crowded = assign("app", &["doc.save", "doc_save", mimic]);
        assert_eq!(crowded[2], listed[0]);
        assert_ne!(crowded[0], listed[0]);
    }
}
