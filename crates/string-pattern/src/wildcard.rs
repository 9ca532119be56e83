//! Matching wildcards without backtracking.
//!
//! The stars cut a pattern into segments of fixed length. The first must start the text and the
//! last must end it. Each one between is best matched as early as it can be, since that leaves the
//! most for the others. So no choice is ever taken back, and the text is read once.
//!
//! ```text
//! pattern    b  *    tr?ck  *   g
//! text       b  ack  track  in  g    the two ends first, then the earliest tr?ck
//! ```

use crate::segment::Segment;

/// The longest pattern.
pub const MAX_PATTERN_CHARS: usize = 16_384;

/// A pattern in which `?` is any one `char` and `*` is any run of them, ready for many texts.
#[derive(Debug, Clone)]
pub struct Wildcard {
    pub(crate) pattern: String,
    /// What comes before the first star.
    head: Anchored,
    /// What lies between stars.
    middle: Vec<Segment>,
    /// What comes after the last star, if there is a star.
    tail: Option<Anchored>,
}

/// Why a [`Wildcard`] could not be built.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("a pattern has at most {MAX_PATTERN_CHARS} characters")]
pub struct TooLong;

impl Wildcard {
    /// Prepares a pattern.
    pub fn new(pattern: &str) -> Result<Self, TooLong> {
        if pattern.chars().nth(MAX_PATTERN_CHARS).is_some() {
            return Err(TooLong);
        }
        let mut segments = pattern.split('*');
        let head = Anchored::new(segments.next().unwrap_or_default());
        let tail = segments.next_back().map(Anchored::new);
        let middle = segments.filter(|segment| !segment.is_empty()).map(Segment::new).collect();
        Ok(Self { pattern: pattern.into(), head, middle, tail })
    }

    /// Whether the whole text matches. It takes time in the length of the text, times one for each
    /// 64 characters of the longest stretch between stars that holds a `?`.
    #[inline]
    pub fn matches(&self, text: &str) -> bool {
        let Some(rest) = self.head.strip_from_start(text) else { return false };
        let Some(tail) = &self.tail else { return rest.is_empty() };
        let Some(rest) = tail.strip_from_end(rest) else { return false };
        self.middle.iter().try_fold(rest, |rest, segment| segment.after_first_in(rest)).is_some()
    }
}

/// A segment whose place is known.
#[derive(Debug, Clone)]
struct Anchored {
    pattern: String,
    is_literal: bool,
}

impl Anchored {
    fn new(pattern: &str) -> Self {
        Self { pattern: pattern.into(), is_literal: !pattern.contains('?') }
    }

    #[inline]
    fn strip_from_start<'a>(&self, text: &'a str) -> Option<&'a str> {
        if self.is_literal {
            let (start, rest) = text.split_at_checked(self.pattern.len())?;
            return self.equals(start).then_some(rest);
        }
        let mut rest = text.chars();
        self.pattern.chars().all(|wanted| accepts(wanted, rest.next())).then_some(rest.as_str())
    }

    #[inline]
    fn strip_from_end<'a>(&self, text: &'a str) -> Option<&'a str> {
        if self.is_literal {
            let (rest, end) = text.split_at_checked(text.len().checked_sub(self.pattern.len())?)?;
            return self.equals(end).then_some(rest);
        }
        let mut rest = text.chars();
        let fits = self.pattern.chars().rev().all(|wanted| accepts(wanted, rest.next_back()));
        fits.then_some(rest.as_str())
    }

    /// Most texts differ in the first byte, which is quicker to see here than in a call to `memcmp`.
    #[inline]
    fn equals(&self, part: &str) -> bool {
        self.pattern.bytes().zip(part.bytes()).all(|(wanted, found)| wanted == found)
    }
}

/// Whether one pattern character other than a star accepts the text's next, if it has one.
#[inline]
pub(crate) fn accepts(wanted: char, found: Option<char>) -> bool {
    found.is_some_and(|found| wanted == '?' || wanted == found)
}
