use backtrack_core::{Budget, GaveUp};
use backtrack_factorial::{Factorial, MAX_N, TooLarge, Violation, reference};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn both_give_the_same_value(n in prop_oneof![0..30u32, 0..700u32]) {
        let factorial = Factorial::new(n)?;
        prop_assert_eq!(factorial.to_u64(), reference::factorial(n));
        prop_assert_eq!(factorial.exact(&Budget::unlimited())?.to_string(), reference::digits(n));
    }

    #[test]
    fn verify_accepts_exactly_the_value(n in 0..60u32, at: usize, typo in "[0-9x+_]{0,2}") {
        let right = reference::digits(n);
        prop_assert_eq!(Factorial::new(n)?.verify(&right), Ok(()));
        let (mut answer, at) = (right.clone(), at % right.len());
        answer.replace_range(at..=at, &typo);
        prop_assert_eq!(Factorial::new(n)?.verify(&answer).is_ok(), answer == right);
    }
}

#[test]
fn a_long_value_passes_verify_and_its_double_does_not() {
    let factorial = Factorial::new(5000).unwrap();
    let value = factorial.exact(&Budget::unlimited()).unwrap();
    assert_eq!(factorial.verify(&value.to_string()), Ok(()));
    assert_eq!(factorial.verify(&(value * 2u8).to_string()), Err(Violation::ExtraFactor));
}

#[test]
fn limits_are_kept() {
    assert_eq!(Factorial::new(MAX_N + 1), Err(TooLarge));
    let budget = Budget::unlimited().with_nodes(100);
    assert_eq!(Factorial::new(MAX_N).unwrap().exact(&budget), Err(GaveUp::Nodes));
}
