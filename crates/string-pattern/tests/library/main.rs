//! The library against the model answer.

#[path = "../../../core/tests/support/mod.rs"]
mod support;

use backtrack_core::Search;
use backtrack_string_pattern::{MAX_PATTERN_CHARS, Split, TooLong, Wildcard, reference};
use support::*;

proptest! {
    #![proptest_config(config(3000))]

    #[test]
    fn both_match_the_same_texts(text in strings("aaaabé€*?", 0..=9), pattern in strings("aabé***??", 0..=7)) {
        let (wildcard, model) = (Wildcard::new(&pattern)?, reference::matches(&text, &pattern));
        prop_assert_eq!(wildcard.matches(&text), model);
        prop_assert_eq!(Search::new(wildcard.problem(&text)).next().is_some(), model);
    }

    #[test]
    fn both_find_plain_text_in_texts_of_any_length(text in strings("aaab\0é", 0..=20), start in 0..20usize, length in 1..20usize) {
        let needle: String = text.chars().cycle().skip(start).take(length).collect();
        prop_assert_eq!(Wildcard::new(&format!("*{needle}*"))?.matches(&text), text.contains(&needle));
    }

    #[test]
    fn both_match_segments_longer_than_a_word(text in strings("aaaaaaaaaaaaaaaaaaaé", 0..=260), segment in strings("a???????????", 0..=150)) {
        let pattern = format!("*é{segment}é*");
        prop_assert_eq!(Wildcard::new(&pattern)?.matches(&text), reference::matches(&text, &pattern));
    }

    #[test]
    fn both_find_the_same_splits(text in strings("aaabé", 0..=9), pattern in strings("xxyé", 0..=4)) {
        let split = Split::new(&text, &pattern);
        let chars: Vec<char> = text.chars().collect();
        let mut valid = 0;
        for cuts in 0..1usize << chars.len().saturating_sub(1) {
            let mut gaps = 0..;
            let pieces = chars.chunk_by(|_, _| gaps.next().is_some_and(|gap| cuts >> gap & 1 == 0));
            valid += u64::from(split.verify(&Vec::from_iter(pieces.map(String::from_iter))).is_ok());
        }
        prop_assert_eq!(split.count(&unlimited())?, valid);
        prop_assert!(split.all().all(|pieces| split.verify(&pieces).is_ok()));
        let model = reference::bind(&text, &pattern);
        prop_assert!(model.map_or(valid == 0, |pieces| split.verify(&pieces).is_ok()));
    }
}

#[test]
fn an_overlong_pattern_is_refused() {
    assert_eq!(Wildcard::new(&"?".repeat(MAX_PATTERN_CHARS + 1)).err(), Some(TooLong));
}
