//! Small jobs on text that comes from apps and goes to agents or people.

/// At most `limit` bytes of `text`, ending in an ellipsis if it was cut.
pub fn clip(text: &str, limit: usize) -> String {
    if text.len() <= limit {
        return text.to_owned();
    }
    let end = (0..=limit.saturating_sub('…'.len_utf8())).rfind(|&end| text.is_char_boundary(end)).unwrap_or(0);
    format!("{}…", text[..end].trim_end())
}

pub fn one_line(text: &str, limit: usize) -> String {
    let words =
        text.split(|letter: char| letter.is_whitespace() || letter.is_control()).filter(|word| !word.is_empty());
    clip(&words.take(limit).collect::<Vec<_>>().join(" "), limit)
}

/// An app's own words about a fault, on one line and without the URLs and paths that may hold a relay key.
pub fn quote_fault(text: &str) -> String {
    let is_secret = |word: &str| word.contains("://") || word.matches('/').count() > 1 || word.len() > 40;
    let words: Vec<_> =
        text.split_whitespace().take(100).map(|word| if is_secret(word) { "[hidden]" } else { word }).collect();
    one_line(words.join(" ").trim_end_matches('.'), 300)
}

pub fn random_hex<const BYTES: usize>() -> String {
    let mut bytes = [0; BYTES];
    getrandom::fill(&mut bytes).expect("the system has no source of randomness");
    hex::encode(bytes)
}

/// The first `digits` hex digits of a hash that is the same in every version.
pub fn fingerprint(text: &str, digits: usize) -> String {
    use sha2::Digest;
    hex::encode(sha2::Sha256::digest(text))[..digits].to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clipping_keeps_whole_characters_within_the_limit() {
        assert_eq!(clip("star", 4), "star");
        assert_eq!(clip("ééééé", 8), "éé…");
    }

    #[test]
    fn a_quoted_fault_loses_its_urls() {
        let fault = "cannot reach wss://relay.example.com/1.a.b/tab/x or\n/1.a.b/x/mcp today.";
        assert_eq!(quote_fault(fault), "cannot reach [hidden] or [hidden] today");
    }
}
