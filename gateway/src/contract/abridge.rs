//! Leaves the middle of long strings, such as images and documents, out of the text that the parser has to read.
//! Checking a block without a branch for each escape is several times faster than parsing it.

use std::ops::Range;

const BLOCK: usize = 1024;

/// Text that is valid JSON exactly when the original is.
#[derive(Default)]
pub struct Abridged {
    pub text: Vec<u8>,
    pub gaps: Gaps,
}

/// For each gap, its place in the abridged text and how many bytes are missing up to there.
#[derive(Default)]
pub struct Gaps(Vec<(usize, usize)>);

impl Gaps {
    /// Gaps lie inside strings, so the edge of a value is never at one.
    pub fn original_range(&self, Range { start, end }: Range<usize>) -> Range<usize> {
        let original = |offset: usize| {
            let passed = self.0.partition_point(|&(place, _)| place < offset);
            offset + self.0[..passed].last().map_or(0, |&(_, missing)| missing)
        };
        original(start)..original(end)
    }

    pub fn bytes(&self) -> usize {
        self.0.last().map_or(0, |&(_, missing)| missing)
    }
}

/// `None` when too little could be left out to pay for the copy.
pub fn abridge(json: &[u8]) -> Option<Abridged> {
    let mut abridged = (json.len() > 64 * BLOCK && seems_mostly_text(json)).then(Abridged::default)?;
    // The first block of a text stays, or the halves of a broken character could meet across the gap.
    let (mut rest, mut state, mut follows_text) = (json, OUTSIDE, false);
    while !rest.is_empty() {
        let (length, after, is_all_text) = scan_block(rest, state);
        let block = rest.split_off(..length)?;
        if follows_text && is_all_text && (state, after) == (INSIDE, INSIDE) {
            let gap = (abridged.text.len(), abridged.gaps.bytes() + block.len());
            abridged.gaps.0.pop_if(|&mut (earlier, _)| earlier == gap.0);
            abridged.gaps.0.push(gap);
        } else if abridged.text.len() < json.len() / 2 {
            abridged.text.extend_from_slice(block);
        } else {
            return None;
        }
        (state, follows_text) = (after, is_all_text);
    }
    Some(abridged)
}

/// A guess from two samples, which spares JSON of many small values the whole scan.
fn seems_mostly_text(json: &[u8]) -> bool {
    let has_bare_quote = |sample: &[u8]| sample.windows(2).any(|pair| pair[0] != b'\\' && pair[1] == b'"');
    [2, 4].into_iter().any(|sevenths| !has_bare_quote(&json[json.len() / 7 * sevenths..][..BLOCK]))
}

// A state is also the place of its six bits in a row of `NEXT`. Only the last two have the bit `NOT_TEXT`.
const INSIDE: u64 = 0;
const ESCAPE: u64 = 6;
const HEX: [u64; 4] = [12, 18, 24, 30];
const OUTSIDE: u64 = 36;
const FAULT: u64 = 42;
const NOT_TEXT: u64 = 32;

/// For each byte, the state that it leads to from every state.
static NEXT: [u64; 256] = {
    let mut rows = [0; 256];
    let mut index = 0;
    while index < rows.len() {
        rows[index] = row(index as u8);
        index += 1;
    }
    rows
};

const fn row(byte: u8) -> u64 {
    let inside = match byte {
        b'"' => OUTSIDE,
        b'\\' => ESCAPE,
        ..b' ' => FAULT,
        _ => INSIDE,
    };
    let escape = match byte {
        b'"' | b'\\' | b'/' | b'b' | b'f' | b'n' | b'r' | b't' => INSIDE,
        b'u' => HEX[0],
        _ => FAULT,
    };
    let hex = if byte.is_ascii_hexdigit() { [HEX[1], HEX[2], HEX[3], INSIDE] } else { [FAULT; 4] };
    let outside = if byte == b'"' { INSIDE } else { OUTSIDE };
    (inside << INSIDE | escape << ESCAPE | outside << OUTSIDE | FAULT << FAULT)
        | (hex[0] << HEX[0] | hex[1] << HEX[1] | hex[2] << HEX[2] | hex[3] << HEX[3])
}

/// The next block's length, the state after it, and whether a string could hold it as it is.
/// It ends between characters, and not within an escape.
fn scan_block(json: &[u8], mut state: u64) -> (usize, u64, bool) {
    let mut length = json.len().min(BLOCK);
    if state == INSIDE && is_plain(&json[..length]) {
        return (length, state, true);
    }
    let step = |state: u64, byte: u8| NEXT[usize::from(byte)] >> (state & 63);
    let mut seen = 0;
    for &byte in &json[..length] {
        state = step(state, byte);
        seen |= state;
    }
    let is_midway = |state: u64, next: u8| (ESCAPE..OUTSIDE).contains(&(state & 63)) || next & 0xc0 == 0x80;
    while let Some(&byte) = json.get(length).filter(|&&next| is_midway(state, next)) {
        (state, length) = (step(state, byte), length + 1);
        seen |= state;
    }
    (length, state & 63, seen & NOT_TEXT == 0 && str::from_utf8(&json[..length]).is_ok())
}

/// Whether the block is printable ASCII with no quote or escape, as base64 is.
fn is_plain(block: &[u8]) -> bool {
    const EACH_BYTE: u64 = u64::MAX / 0xff;
    let (words, rest) = block.as_chunks::<8>();
    // A byte's top bit ends up set if it is not ASCII, or is a control character.
    let words = words.iter().map(|&bytes| u64::from_ne_bytes(bytes));
    let marks = || words.fold(0, |marks, word| marks | word | word.wrapping_sub(0x20 * EACH_BYTE));
    rest.is_empty() && memchr::memchr2(b'"', b'\\', block).is_none() && marks() & (0x80 * EACH_BYTE) == 0
}

#[cfg(test)]
mod tests {
    use serde_json::Value;

    use super::*;
    use crate::contract::{Envelope, Members, RequestParams, parse};

    #[test]
    fn any_byte_in_any_place_is_judged_as_json_would() {
        for (byte, place) in (0..=u8::MAX).flat_map(|byte| (0..16).map(move |place| (byte, place))) {
            for mut block in [*b"0123456789abcdef", *br#"\u00e9\"\\\n 012"#] {
                block[place] = byte;
                let is_string =
                    serde_json::from_slice::<Box<serde_json::value::RawValue>>(&[b"\"", &block[..], b"\""].concat());
                let (_, after, is_all_text) = scan_block(&block, INSIDE);
                assert_eq!(is_all_text && after == INSIDE, is_string.is_ok(), "{block:?}");
            }
        }
    }

    #[test]
    fn an_abridged_parse_agrees_with_a_full_one() {
        const PIECES: [&str; 9] = ["QUJD", "1,2,", "é", "😀", r#"\""#, r"\\", r#"\\\""#, r"\u00e9", r"\ud83d"];
        let (mut abridged, mut refused) = (0, 0);
        for seed in 0..200 {
            let mut random = fastrand::Rng::with_seed(seed);
            let mut filler = || {
                let pieces = &PIECES[random.usize(..PIECES.len())..];
                let pieces = &pieces[..random.usize(1..=pieces.len())];
                let run: String = (0..97).filter_map(|_| random.choice(pieces).copied()).collect();
                run.repeat(random.usize(100..200))
            };
            let (first, second, numbers) = (filler(), filler(), "1,".repeat(3000));
            let text = format!(
                r#"{{"params":{{"a":"{first}\u00e9{first}"}},"jsonrpc":"2.0","result":{{"n":[{numbers}0],"b":"{second}"}},"id":7}}"#
            );
            let mut json = text.into_bytes();
            if random.bool() {
                let at = if random.bool() { random.usize(..json.len()) } else { random.usize(1..8) * BLOCK - 1 };
                json[at] = *random.choice(b"\"\\\n\xff\x80Z").unwrap();
            }
            abridged += usize::from(abridge(&json).is_some());
            let full = serde_json::from_slice::<Envelope>(&json).map_err(|error| error.to_string());
            refused += usize::from(full.is_err());
            assert!(full == parse(&json.into()).map_err(|error| error.to_string()), "seed {seed}");
        }
        assert!(abridged > 100 && refused > 40, "{abridged} {refused}");
    }

    #[test]
    fn the_halves_of_a_character_do_not_meet_across_a_gap() {
        let mut json = format!(r#"{{"a":"{}"}}"#, "A".repeat(100 * BLOCK)).into_bytes();
        (json[BLOCK - 1], json[90 * BLOCK]) = (0xc3, 0xa9);
        assert!(abridge(&json).is_some() && parse::<Members>(&json.into()).is_err());
    }

    #[test]
    fn a_long_string_that_is_read_and_not_carried_is_whole() {
        let long = "a\"é".repeat(40_000);
        let value = serde_json::json!({"uri": long, "arguments": {"text": long}, long.as_str(): 1});
        let json: bytes::Bytes = value.to_string().into();
        assert!(abridge(&json).is_some());
        assert!(parse::<RequestParams>(&json).unwrap().uri.unwrap() == long);
        assert!(parse::<Members>(&json).unwrap().contains_key(&long));
        assert!(parse::<Value>(&json).unwrap() == value);
    }
}
