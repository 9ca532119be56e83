//! Diagnosis by imitation: name a classic mistake only if it alone gives the learner's answer.

use backtrack_core::tally;
use backtrack_model::task::rules::sole;

use super::input::{Lettered, Wild};
use crate::{Split, Violation, reference};

/// The mistake behind `got`, which is the wrong verdict.
pub fn behind_match(Wild { text, pattern }: &Wild, got: bool) -> Option<&'static str> {
    let gives_it = |text: &str, pattern: &str| reference::matches(text, pattern) == got;
    let bytes = |text: &str| text.bytes().map(char::from).collect::<String>();
    let chars = |text: &str| text.chars().collect::<Vec<_>>();
    sole([
        (
            compares_first(&chars(text), &chars(pattern)) == got,
            "A matcher that compares characters before it looks for `*` gives this answer: a star in \
             the text uses up the pattern's star. Test the pattern for `*` first.",
        ),
        (
            !text.contains('*') && gives_it(text, &pattern.replace('*', "?*")),
            "A matcher whose `*` must take at least one character gives this answer. A star may \
             take nothing, even at the end of the text.",
        ),
        (
            gives_it(&bytes(text), &bytes(pattern)),
            "A matcher that works on bytes gives this answer. `?` takes one `char`, which may be \
             several bytes, so go through `chars()`.",
        ),
        (
            gives_it(text, &format!("{pattern}*")),
            "The pattern matches the start of the text, but it must match all of it. When the \
             pattern runs out, the text must have run out too.",
        ),
    ])
}

fn compares_first(text: &[char], pattern: &[char]) -> bool {
    match (text, pattern) {
        (_, []) => text.is_empty(),
        ([found, text @ ..], [wanted, pattern @ ..]) if wanted == found || *wanted == '?' => {
            compares_first(text, pattern)
        }
        (_, ['*', rest @ ..]) => (0..=text.len()).any(|taken| compares_first(&text[taken..], rest)),
        _ => false,
    }
}

/// The mistake behind `got`, which is no split, or `None` where there is one.
pub fn behind_split(
    Lettered { text, pattern }: &Lettered,
    got: Option<&[String]>,
) -> Option<&'static str> {
    let split = Split::new(text, pattern);
    let letters = tally(pattern.chars()).0.len();
    match got.map(|pieces| split.verify(pieces)) {
        None if pattern.is_empty() => Some(
            "The base case is missed. When the text and the pattern run out together, the pieces so \
             far are an answer, even if there are none.",
        ),
        None if split.all().all(|pieces| tally(pieces).0.len() < letters) => {
            Some("Every answer here gives two different letters the same piece. That is allowed.")
        }
        Some(Err(Violation::WrongLength { pieces, .. })) if pieces == letters => Some(
            "This is one piece for each different letter. List a piece for every place in the \
             pattern, repeats included.",
        ),
        Some(Err(Violation::LeftOver)) => Some(
            "The search stopped when the pattern ran out. That is only an answer if the text has \
             run out too.",
        ),
        _ => None,
    }
}
