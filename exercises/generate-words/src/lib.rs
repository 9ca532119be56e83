//! Generating words. README.md states the problem, and `cargo test` checks your work.
//!
//! Keep the signatures as they are, and add any helpers that you like.

/// Every different string that matches the pattern and uses no letter more
/// often than `letters` holds it, in any order. The pattern's own letters count
/// too. Not every letter need be used, and `""` may be an answer.
pub fn words(letters: &str, pattern: &str) -> Vec<String> {
    todo!("words({letters:?}, {pattern:?})")
}

/// The dictionary's words that can be traced on the board, each once, in any
/// order.
pub fn on_board(board: &[Vec<char>], dictionary: &[String]) -> Vec<String> {
    todo!("on_board({board:?}, {dictionary:?})")
}
