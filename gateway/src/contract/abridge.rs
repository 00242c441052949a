//! Leaves the middle of long strings, such as base64 images, out of the text that the parser has to read.
//! Checking a block a word at a time is several times faster than parsing it.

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
    pub fn original_offset(&self, offset: usize) -> usize {
        let passed = self.0.partition_point(|&(place, _)| place < offset);
        offset + self.0[..passed].last().map_or(0, |&(_, missing)| missing)
    }
}

/// `None` when too little could be left out to pay for the copy.
pub fn abridge(json: &[u8]) -> Option<Abridged> {
    let mut kept: Vec<&[u8]> = Vec::new();
    let mut gaps: Vec<(usize, usize)> = Vec::new();
    let mut is_in_string = false;
    for block in json.get(64 * BLOCK..).map(|_| json)?.chunks(BLOCK) {
        let is_plain = is_plain(block);
        if is_plain && is_in_string {
            let (place, missing) = (kept.len() * BLOCK, gaps.last().map_or(0, |&(_, missing)| missing) + block.len());
            gaps.pop_if(|&mut (earlier, _)| earlier == place);
            gaps.push((place, missing));
        } else {
            // Outside a string these letters are an error, which the parser will find in this block.
            is_in_string = is_plain && block.iter().any(|byte| matches!(byte, b'F'..=b'Z' | b'A'..=b'D'));
            kept.push(block);
        }
    }
    (kept.len() * BLOCK < json.len() / 2).then(|| Abridged { text: kept.concat(), gaps: Gaps(gaps) })
}

/// Whether a string could hold the block as it is.
fn is_plain(block: &[u8]) -> bool {
    const EACH_BYTE: u64 = u64::MAX / 0xff;
    let (words, rest) = block.as_chunks::<8>();
    // A byte's top bit ends up set if it is not ASCII, or is a control character.
    let words = words.iter().map(|&bytes| u64::from_ne_bytes(bytes));
    let marks = words.fold(0, |marks, word| marks | word | word.wrapping_sub(0x20 * EACH_BYTE));
    rest.is_empty() && marks & (0x80 * EACH_BYTE) == 0 && memchr::memchr2(b'"', b'\\', block).is_none()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::contract::{Envelope, parse, parse_envelope};

    #[test]
    fn any_byte_in_any_place_is_judged_as_json_would() {
        for (byte, place) in (0..=u8::MAX).flat_map(|byte| (0..16).map(move |place| (byte, place))) {
            let mut block = [b' '; 16];
            block[place] = byte;
            assert_eq!(is_plain(&block), (0x20..0x80).contains(&byte) && !b"\"\\".contains(&byte), "{block:?}");
        }
    }

    #[test]
    fn an_abridged_parse_agrees_with_a_full_one() {
        let (mut abridged, mut refused) = (0, 0);
        for seed in 0..200 {
            let mut random = fastrand::Rng::with_seed(seed);
            let mut filler = || {
                ["QUJD", "1234", "1,2,", "é"][random.usize(..8).saturating_sub(4)].repeat(random.usize(10_000..30_000))
            };
            let (first, second, numbers) = (filler(), filler(), "1,".repeat(3000));
            let text = format!(
                r#"{{"params":{{"a":"{first}\u00e9{first}"}},"jsonrpc":"2.0","result":{{"n":[{numbers}0],"b":"{second}"}},"id":7}}"#
            );
            let mut json = text.into_bytes();
            if random.bool() {
                let at = if random.bool() { random.usize(..json.len()) } else { random.usize(1..8) * BLOCK - 1 };
                json[at] = *random.choice(b"\"\\\n\xffZ").unwrap();
            }
            abridged += usize::from(abridge(&json).is_some());
            let json = json.into();
            let (full, quick) = (parse::<Envelope>(&json).ok(), parse_envelope(&json).ok());
            refused += usize::from(full.is_none());
            assert!(full == quick, "seed {seed}");
        }
        assert!(abridged > 80 && refused > 40, "{abridged} {refused}");
    }
}
