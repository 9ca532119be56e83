//! Counting choices without listing them.
//!
//! ```text
//! choices from aab, by size    0  1  2
//! of the two a's               1  1  1
//! with the b as well           1  2  2    each entry plus the one before it
//! ```

use backtrack_core::{Budget, GaveUp};
use num_bigint::BigUint;

use crate::Combinations;

/// The most bytes that the table for repeated items may come to.
const MAX_TABLE_BYTES: u64 = 256 << 20;

impl<T> Combinations<T> {
    /// The number of choices. With repeated items it needs a table, which is held to 256 MB.
    pub fn count(&self, budget: &Budget) -> Result<BigUint, GaveUp> {
        let n = self.items.len();
        let Some(left_out) = n.checked_sub(self.k) else { return Ok(BigUint::ZERO) };
        // To choose what is taken is to choose what is left out.
        let k = self.k.min(left_out);
        if self.has_repeats() {
            let copies = self.next_different.chunk_by(usize::eq).map(<[usize]>::len);
            multisets(copies, k, budget)
        } else {
            binomial(n, k, budget)
        }
    }
}

fn binomial(n: usize, k: usize, budget: &Budget) -> Result<BigUint, GaveUp> {
    let mut meter = budget.meter();
    (0..k).try_fold(BigUint::from(1u8), |ways, taken| {
        meter.spend(1 + ways.bits() / 64)?;
        Ok(ways * (n - taken) / (taken + 1))
    })
}

/// `ways[size]` counts the multisets of the values so far. A value with c copies adds 0 to c to the
/// size, so each new entry is the sum of c + 1 old ones: the difference of two running totals.
fn multisets(
    copies: impl Iterator<Item = usize>,
    k: usize,
    budget: &Budget,
) -> Result<BigUint, GaveUp> {
    let mut meter = budget.meter();
    let mut ways = vec![BigUint::ZERO; k + 1];
    ways[0] = BigUint::from(1u8);
    for copies in copies {
        for size in 1..=k {
            let (smaller, rest) = ways.split_at_mut(size);
            rest[0] += &smaller[size - 1];
        }
        let words = ways.len() as u64 * (1 + ways[k].bits() / 64);
        if words * 8 > MAX_TABLE_BYTES {
            return Err(GaveUp::Memory);
        }
        meter.spend(words)?;
        for size in (copies + 1..=k).rev() {
            let (smaller, rest) = ways.split_at_mut(size);
            rest[0] -= &smaller[size - copies - 1];
        }
    }
    Ok(ways.swap_remove(k))
}
