//! Building blocks for inputs that hold text.

use super::SeededRng;
use super::simpler::{sequences, shorter_text};

/// `length` characters out of `alphabet`.
/// `length` characters, each drawn from `alphabet`.
pub fn string(alphabet: &str, length: usize, rng: &mut SeededRng) -> String {
    let alphabet: Vec<char> = alphabet.chars().collect();
    (0..length).map(|_| rng.pick(&alphabet)).collect()
}

/// Every string of at most `longest` characters out of `alphabet`, shortest first.
pub fn all_strings(alphabet: &str, longest: usize) -> Vec<String> {
    let alphabet: Vec<char> = alphabet.chars().collect();
    (0..=longest).flat_map(|length| sequences(&alphabet, length)).map(String::from_iter).collect()
}

/// The pair with either string shorter, and then with both.
pub fn shorter_pairs(first: &str, second: &str) -> Vec<(String, String)> {
    let (firsts, seconds) = (shorter_text(first), shorter_text(second));
    let mut pairs: Vec<_> = firsts.iter().map(|first| (first.clone(), second.to_owned())).collect();
    for first in std::iter::once(first).chain(firsts.iter().map(String::as_str)) {
        pairs.extend(seconds.iter().map(|second| (first.to_owned(), second.clone())));
    }
    pairs
}
