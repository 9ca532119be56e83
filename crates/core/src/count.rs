//! An exact count that costs no more than a machine integer until it outgrows one.

use std::ops::{AddAssign, Mul};

use num_bigint::BigUint;

/// A natural number for tables of counts, most of which are small. It never overflows.
///
/// ```
/// use backtrack_core::Count;
/// use num_bigint::BigUint;
///
/// let mut count = Count::Small(u128::MAX);
/// count += &Count::ONE;
/// assert_eq!(BigUint::from(&count * &Count::Small(4)), BigUint::from(2u8).pow(130));
/// ```
#[derive(Debug, Clone)]
pub enum Count {
    /// A value that needs no allocation.
    Small(u128),
    /// A value of any size.
    Big(BigUint),
}

impl Count {
    /// No ways.
    pub const ZERO: Self = Self::Small(0);
    /// One way.
    pub const ONE: Self = Self::Small(1);

    #[cold]
    fn add_big(&mut self, other: &Self) {
        let sum = BigUint::from(std::mem::replace(self, Self::ZERO));
        *self = Self::Big(match other {
            Self::Small(other) => sum + other,
            Self::Big(other) => sum + other,
        });
    }
}

impl AddAssign<&Count> for Count {
    #[inline]
    fn add_assign(&mut self, other: &Count) {
        match (&mut *self, other) {
            (Self::Small(sum), Self::Small(other)) if *sum <= u128::MAX - other => *sum += other,
            _ => self.add_big(other),
        }
    }
}

impl Mul for &Count {
    type Output = Count;

    #[inline]
    fn mul(self, other: &Count) -> Count {
        use Count::{Big, Small};
        match (self, other) {
            (&Small(a), &Small(b)) => {
                a.checked_mul(b).map_or_else(|| Big(BigUint::from(a) * b), Small)
            }
            (Big(a), Small(b)) | (Small(b), Big(a)) => Big(a * b),
            (Big(a), Big(b)) => Big(a * b),
        }
    }
}

impl From<Count> for BigUint {
    fn from(count: Count) -> Self {
        match count {
            Count::Small(value) => value.into(),
            Count::Big(value) => value,
        }
    }
}
