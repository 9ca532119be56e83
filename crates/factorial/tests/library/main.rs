//! The library against the model answer, and both against published values.

#[path = "../../../core/tests/support/mod.rs"]
mod support;

use backtrack_core::GaveUp;
use backtrack_factorial::{Factorial, MAX_N, TooLarge, Violation, reference};
use support::*;

proptest! {
    #![proptest_config(config(256))]

    #[test]
    fn both_give_the_same_value(n in prop_oneof![0..30u32, 0..700u32]) {
        let factorial = Factorial::new(n)?;
        prop_assert_eq!(factorial.to_u64(), reference::factorial(n));
        prop_assert_eq!(factorial.exact(&unlimited())?.to_string(), reference::digits(n));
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
    let value = factorial.exact(&unlimited()).unwrap();
    assert_eq!(factorial.verify(&value.to_string()), Ok(()));
    assert_eq!(factorial.verify(&(value * 2u8).to_string()), Err(Violation::ExtraFactor));
}

#[test]
fn limits_are_kept() {
    assert_eq!(Factorial::new(MAX_N + 1), Err(TooLarge));
    assert_eq!(Factorial::new(MAX_N).unwrap().exact(&nodes(100)), Err(GaveUp::Nodes));
}

#[test]
fn a000142_factorials() {
    let published = "1 1 2 6 24 120 720 5040 40320 362880 3628800 39916800 479001600 6227020800 \
        87178291200 1307674368000 20922789888000 355687428096000 6402373705728000 \
        121645100408832000 2432902008176640000 51090942171709440000 1124000727777607680000";
    for (n, digits) in (0..).zip(published.split(' ')) {
        let factorial = Factorial::new(n).unwrap();
        assert_eq!(factorial.exact(&unlimited()).unwrap().to_string(), digits);
        assert_eq!(factorial.to_u64(), digits.parse().ok());
        assert_eq!(reference::digits(n), digits);
        assert_eq!(reference::factorial(n), digits.parse().ok());
    }
}
