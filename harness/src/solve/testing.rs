//! What the tests of the readers share.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::Document;

pub fn document(text: &str) -> Document {
    super::list::typed(text.into())
}

pub fn config(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..Default::default() }
}

/// Random text out of these characters.
pub fn soup(alphabet: &str) -> impl Strategy<Value = String> + use<> {
    let character = prop::sample::select(Vec::from_iter(alphabet.chars()));
    prop::collection::vec(character, 0..24).prop_map(String::from_iter)
}
