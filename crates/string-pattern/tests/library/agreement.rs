use backtrack_core::{Budget, Search};
use backtrack_string_pattern::{MAX_PATTERN_CHARS, Split, TooLong, Wildcard, reference};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

fn strings(alphabet: &str, longest: usize) -> impl Strategy<Value = String> + use<> {
    vec(select(Vec::from_iter(alphabet.chars())), 0..=longest).prop_map(String::from_iter)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn both_match_the_same_texts(text in strings("aaaabé€*?", 9), pattern in strings("aabé***??", 7)) {
        let (wildcard, model) = (Wildcard::new(&pattern)?, reference::matches(&text, &pattern));
        prop_assert_eq!(wildcard.matches(&text), model);
        prop_assert_eq!(Search::new(wildcard.problem(&text)).next().is_some(), model);
    }

    #[test]
    fn both_find_plain_text_in_texts_of_any_length(text in strings("aaab\0é", 20), start in 0..20usize, length in 1..20usize) {
        let needle: String = text.chars().cycle().skip(start).take(length).collect();
        prop_assert_eq!(Wildcard::new(&format!("*{needle}*"))?.matches(&text), text.contains(&needle));
    }

    #[test]
    fn both_match_segments_longer_than_a_word(text in strings("aaaaaaaaaaaaaaaaaaaé", 260), segment in strings("a???????????", 150)) {
        let pattern = format!("*é{segment}é*");
        prop_assert_eq!(Wildcard::new(&pattern)?.matches(&text), reference::matches(&text, &pattern));
    }

    #[test]
    fn both_find_the_same_splits(text in strings("aaabé", 9), pattern in strings("xxyé", 4)) {
        let split = Split::new(&text, &pattern);
        let chars: Vec<char> = text.chars().collect();
        let mut valid = 0;
        for cuts in 0..1usize << chars.len().saturating_sub(1) {
            let mut gaps = 0..;
            let pieces = chars.chunk_by(|_, _| gaps.next().is_some_and(|gap| cuts >> gap & 1 == 0));
            valid += u64::from(split.verify(&Vec::from_iter(pieces.map(String::from_iter))).is_ok());
        }
        prop_assert_eq!(split.count(&Budget::unlimited())?, valid);
        prop_assert!(split.all().all(|pieces| split.verify(&pieces).is_ok()));
        let model = reference::bind(&text, &pattern);
        prop_assert!(model.map_or(valid == 0, |pieces| split.verify(&pieces).is_ok()));
    }
}

#[test]
fn an_overlong_pattern_is_refused() {
    assert_eq!(Wildcard::new(&"?".repeat(MAX_PATTERN_CHARS + 1)).err(), Some(TooLong));
}
