//! The definition, checked by dividing, which no solver does.

use crate::{BigUint, Factorial};

/// Why a text is not n! in decimal.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Violation {
    /// There are no digits.
    #[error("it has no digits")]
    Empty,
    /// It holds something other than 0 to 9.
    #[error("it holds {0:?}, which is not a digit")]
    NotADigit(char),
    /// The first digit is 0.
    #[error("it starts with a 0")]
    LeadingZero,
    /// This is the first of the factors 2 to n that it lacks.
    #[error("after dividing by every factor below {0}, {0} does not divide it")]
    MissingFactor(u32),
    /// It is a multiple of n!, but not n! itself.
    #[error("after dividing by every factor, more than 1 is left")]
    ExtraFactor,
}

impl Factorial {
    /// Checks that `digits` is the value in decimal. It takes time in n × the number of digits.
    pub fn verify(self, digits: &str) -> Result<(), Violation> {
        if let Some(stray) = digits.chars().find(|digit| !digit.is_ascii_digit()) {
            return Err(Violation::NotADigit(stray));
        }
        if digits.starts_with('0') {
            return Err(Violation::LeadingZero);
        }
        let mut left: BigUint = digits.parse().map_err(|_| Violation::Empty)?;
        for factor in 2..=self.n {
            let quotient = &left / factor;
            if &quotient * factor != left {
                return Err(Violation::MissingFactor(factor));
            }
            left = quotient;
        }
        if left == BigUint::from(1u8) { Ok(()) } else { Err(Violation::ExtraFactor) }
    }
}
