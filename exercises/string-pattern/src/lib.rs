//! String patterns. README.md states the problem, and `cargo test` checks your work.
//!
//! Keep the signatures as they are, and add any helpers that you like.

/// Whether the whole text matches the pattern, where `?` is any one `char` and
/// `*` is any run of them, even an empty one.
pub fn matches(text: &str, pattern: &str) -> bool {
    todo!("matches({text:?}, {pattern:?})")
}

/// Any way to cut the text into one non-empty piece for each letter of the
/// pattern, in order, or `None` if there is none. Equal letters take equal
/// pieces, and different letters may too. Two empty strings give
/// `Some(vec![])`.
pub fn bind(text: &str, pattern: &str) -> Option<Vec<String>> {
    todo!("bind({text:?}, {pattern:?})")
}
