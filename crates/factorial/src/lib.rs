//! n!, the product of 1 to n, in a machine word or exactly.
//!
//! ```
//! use backtrack_core::Budget;
//! use backtrack_factorial::Factorial;
//!
//! assert_eq!(Factorial::new(5)?.to_u64(), Some(120));
//!
//! let large = Factorial::new(25)?;
//! assert_eq!(large.to_u64(), None);
//! assert_eq!(large.exact(&Budget::unlimited())?.to_string(), "15511210043330985984000000");
//!
//! let broken = Factorial::new(5)?.verify("24").unwrap_err();
//! assert_eq!(broken.to_string(), "after dividing by every factor below 5, 5 does not divide it");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[cfg(feature = "exercise")]
pub mod exercise;
mod primes;
pub mod reference;
mod verify;

use backtrack_core::{Budget, GaveUp};

pub use num_bigint::BigUint;
pub use verify::Violation;

/// The text of [`mod@reference`], which the course shows as the solution.
pub const REFERENCE_SOURCE: &str = include_str!("reference.rs");

/// The largest n. Its factorial has five and a half million digits.
pub const MAX_N: u32 = 1_000_000;

/// The factorial of one number.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Factorial {
    n: u32,
}

/// The number is above [`MAX_N`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("n is at most {MAX_N}")]
pub struct TooLarge;

impl Factorial {
    /// n!, not yet worked out.
    pub fn new(n: u32) -> Result<Self, TooLarge> {
        if n > MAX_N { Err(TooLarge) } else { Ok(Self { n }) }
    }

    /// The value, or `None` when it does not fit, which is from 21! on.
    pub fn to_u64(self) -> Option<u64> {
        (1..=u64::from(self.n)).try_fold(1, u64::checked_mul)
    }

    /// The exact value. The budget is asked before each of about log₂ n long multiplications.
    pub fn exact(self, budget: &Budget) -> Result<BigUint, GaveUp> {
        primes::factorial(self.n, budget)
    }
}
