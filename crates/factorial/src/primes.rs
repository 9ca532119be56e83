//! n! from its prime factors.
//!
//! Long multiplication is cheapest on two numbers of one length, and 1 × 2 × 3 × … never gives it
//! that. So write n! as powers of primes, and raise them all at once by squaring:
//!
//! ```text
//! 10! = 2⁸ × 3⁴ × 5² × 7 = ((3)² × 5)² × 7, shifted left by 8
//! ```
//!
//! Each round squares the result and multiplies in the primes whose exponent has the next bit.

use backtrack_core::{Budget, GaveUp};

use crate::BigUint;

pub(crate) fn factorial(n: u32, budget: &Budget) -> Result<BigUint, GaveUp> {
    let mut meter = budget.meter();
    let powers: Vec<_> = odd_primes(n).map(|prime| (prime, exponent(n, prime))).collect();
    let mut result = BigUint::from(1u8);
    for bit in (0..u32::BITS - n.leading_zeros()).rev() {
        meter.spend(u64::from(n >> bit))?;
        let primes = powers.iter().filter(|&&(_, exponent)| exponent >> bit & 1 == 1);
        // The short factor goes in while the other is still at half its length.
        result = product(&pack(primes.map(|&(prime, _)| prime))) * &result * result;
    }
    Ok(result << exponent(n, 2) as usize)
}

/// The sieve of Eratosthenes, on odd numbers only.
fn odd_primes(n: u32) -> impl Iterator<Item = u32> {
    let mut composite = vec![false; n as usize / 2 + 1];
    for factor in (3..=n.isqrt() as usize).step_by(2) {
        if !composite[factor / 2] {
            composite[factor * factor / 2..].iter_mut().step_by(factor).for_each(|is| *is = true);
        }
    }
    (3..=n).step_by(2).filter(move |&odd| !composite[odd as usize / 2])
}

/// How often `prime` divides n!: once for each of its multiples, again for those of its square, …
fn exponent(n: u32, prime: u32) -> u32 {
    if n < prime { 0 } else { n / prime + exponent(n / prime, prime) }
}

/// Multiplies neighbours together for as long as they fit in a word.
fn pack(factors: impl Iterator<Item = u32>) -> Vec<u64> {
    let mut words = Vec::new();
    let mut word = 1u64;
    for factor in factors.map(u64::from) {
        word = word.checked_mul(factor).unwrap_or_else(|| {
            words.push(word);
            factor
        });
    }
    words.push(word);
    words
}

/// The product of each half, multiplied, so that long operands are about equal in length.
fn product(words: &[u64]) -> BigUint {
    if words.len() <= 16 {
        return words.iter().fold(BigUint::from(1u8), |product, &word| product * word);
    }
    let (low, high) = words.split_at(words.len() / 2);
    product(low) * product(high)
}
