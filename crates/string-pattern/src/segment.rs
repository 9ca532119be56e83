//! Finding the first match of a segment that lies between two stars.
//!
//! Plain text is left to `memchr`, which searches with vectors in linear time. A `?` needs more:
//! bit i of a word says "the first i + 1 characters of the segment end here". One shift and one AND
//! move every partial match on by a character at once. Whenever none is alive, `memchr` jumps to
//! the next place where the segment's opening letters stand.
//!
//! ```text
//! segment a?c    text       a     a     b     c
//!                accepts    011   011   010   110
//!                state      001   011   010   100    (state << 1 | 1) & accepts: a match
//! ```

use memchr::memmem::Finder;

/// A stretch of pattern with no star in it.
#[derive(Debug, Clone)]
pub struct Segment {
    /// The `?`s at its start. After a star, they just skip that many characters.
    skipped: usize,
    /// The plain text that follows them.
    opening: Finder<'static>,
    /// All that follows them, if it holds another `?`.
    masks: Option<Masks>,
}

impl Segment {
    pub fn new(pattern: &str) -> Self {
        let body = pattern.trim_start_matches('?');
        let opening = body.split('?').next().unwrap_or_default();
        Self {
            skipped: pattern.len() - body.len(),
            opening: Finder::new(opening).into_owned(),
            masks: (opening != body).then(|| Masks::new(body)),
        }
    }

    /// What follows the first match in `text`.
    #[inline]
    pub fn after_first_in<'a>(&self, text: &'a str) -> Option<&'a str> {
        let mut rest = text.chars();
        for _ in 0..self.skipped {
            rest.next()?;
        }
        let text = rest.as_str();
        match &self.masks {
            None => Some(&text[self.find_opening(text)? + self.opening.needle().len()..]),
            // With its length known to the compiler, the state stays in a register.
            Some(masks) if masks.words == 1 => self.scan(text, masks, [0]),
            Some(masks) => self.scan(text, masks, vec![0; masks.words]),
        }
    }

    /// Where the opening first stands in `text`.
    #[inline]
    fn find_opening(&self, text: &str) -> Option<usize> {
        let (text, opening) = (text.as_bytes(), self.opening.needle());
        if (4..=16).contains(&text.len()) && (1..=16).contains(&opening.len()) {
            find_in_short(text, opening)
        } else {
            self.opening.find(text)
        }
    }

    fn scan<'a>(
        &self,
        mut text: &'a str,
        masks: &Masks,
        mut state: impl AsMut<[u64]>,
    ) -> Option<&'a str> {
        let state = state.as_mut();
        loop {
            let mut rest = text[self.find_opening(text)?..].chars();
            loop {
                let accepted = &masks.bits[masks.row(rest.next()?) * state.len()..][..state.len()];
                let (mut carry, mut alive) = (1, 0);
                for (word, accepted) in state.iter_mut().zip(accepted) {
                    (*word, carry) = ((*word << 1 | carry) & accepted, *word >> 63);
                    alive |= *word;
                }
                if state[state.len() - 1] & masks.last_bit != 0 {
                    return Some(rest.as_str());
                }
                if alive == 0 {
                    break;
                }
            }
            text = rest.as_str();
        }
    }
}

/// A text of 4 to 16 bytes is too short for `memchr`'s vectors, and a loop over it would end with a
/// mispredicted branch. So it is loaded into one integer, by four reads that may overlap, and every
/// place is compared at once with the needle's first and last bytes.
#[inline]
fn find_in_short(text: &[u8], needle: &[u8]) -> Option<usize> {
    const ONES: u64 = u64::MAX / 0xff;
    let everywhere = |byte: u8| u128::from(ONES * u64::from(byte)) * (1 << 64 | 1);
    let four_from = |start: usize| {
        let inside = start.min(text.len() - 4);
        let four = u32::from_le_bytes(*text[inside..].first_chunk().expect("it starts inside"));
        // A read that had to start early is shifted back. What lies past the end is junk.
        u128::from(four.wrapping_shr(8 * (start - inside) as u32)) << (8 * start)
    };
    let bytes = four_from(0) | four_from(4) | four_from(8) | four_from(12);
    let last = needle.len() - 1;
    let first_differs = bytes ^ everywhere(needle[0]);
    let last_differs = (bytes >> (8 * last)) ^ everywhere(needle[last]);
    let differs = first_differs | last_differs;
    // The top bit of each zero byte, and perhaps of some bytes above one.
    let mut candidates = differs.wrapping_sub(everywhere(1)) & !differs & everywhere(0x80);
    candidates &= u128::MAX >> (8 * (15 - text.len().checked_sub(needle.len())?));
    while candidates != 0 {
        let place = candidates.trailing_zeros() as usize / 8;
        if text[place..].starts_with(needle) {
            return Some(place);
        }
        candidates &= candidates - 1;
    }
    None
}

/// For each character, the places in a segment that accept it.
#[derive(Debug, Clone)]
struct Masks {
    /// A row of `words` for each ASCII character, each of `others`, and last any other character.
    bits: Vec<u64>,
    words: usize,
    others: Vec<char>,
    last_bit: u64,
}

impl Masks {
    fn new(pattern: &str) -> Self {
        let length = pattern.chars().count();
        let words = length.div_ceil(64);
        let (others, _) = backtrack_core::tally(pattern.chars().filter(|c| !c.is_ascii()));
        let mut anything = vec![0; words];
        for (place, wanted) in pattern.chars().enumerate() {
            anything[place / 64] |= u64::from(wanted == '?') << (place % 64);
        }
        let bits = anything.repeat(128 + others.len() + 1);
        let mut masks = Self { bits, words, others, last_bit: 1 << ((length - 1) % 64) };
        for (place, wanted) in pattern.chars().enumerate() {
            let row = masks.row(wanted);
            masks.bits[row * words + place / 64] |= 1 << (place % 64);
        }
        masks
    }

    #[inline]
    fn row(&self, character: char) -> usize {
        if character.is_ascii() {
            return character as usize;
        }
        128 + self.others.binary_search(&character).unwrap_or(self.others.len())
    }
}
