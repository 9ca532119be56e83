//! The numbers and characters that inputs are made of, where a statement leaves them free.
//!
//! A solver that treats a value specially, as a mark, a separator, a base or the size of a table, is
//! wrong only on inputs near that value. One palette holds the usual suspects, and another the
//! literals in the solver's own code.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::SeededRng;

/// Smaller numbers are in every input already.
const SMALLEST: i64 = 4;

/// Bases of hashes, primes and round numbers. Powers of two and of ten are added to them.
const USUAL_NUMBERS: [i64; 14] =
    [5, 7, 26, 31, 33, 97, 131, 999, 1_000_003, 998_244_353, 1_000_000_007, 1 << 53, 9999, 12];

/// Characters that mean something to a library, or that careless code takes for each other.
#[rustfmt::skip]
const USUAL_TEXTS: [&str; 30] = [
    // Regular expressions, shells, SQL and formats
    ".", "[a]", "[!a-b]", "\\", "\\d", "(a|)", "^$", "+", "{2}", "%_", "*?", "/.", "\"'",
    // Marks and separators
    "#", "\0", "@~&=", ",;:", "012",
    // White space and line ends
    " \t", "\n\r", "\u{85}\u{2028}\u{a0}\u{feff}",
    // Equal but for letter case, or for an accent
    "aAzZ", "ßsSẞ", "iİıI", "e\u{301}é", "qu",
    // Equal in their low 5, 7, 8 or 16 bits, or in a byte of UTF-8. The last two end like wildcards.
    "a!áš\u{10061}", "éè©ÃĀĪĿ",
    // At the ends of each width
    "\u{7f}\u{80}\u{ff}\u{fffd}\u{ffff}\u{10ffff}", "€🦀🦁",
];

/// Values to make inputs of.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Palette {
    numbers: Vec<i64>,
    texts: Vec<Vec<char>>,
}

impl Palette {
    /// A palette of these values, whatever their order, signs and repeats.
    pub fn new(
        numbers: impl IntoIterator<Item = i64>,
        texts: impl IntoIterator<Item = String>,
    ) -> Self {
        let numbers: BTreeSet<i64> = numbers.into_iter().map(i64::saturating_abs).collect();
        let texts = texts.into_iter().map(|text| Vec::from_iter(text.chars()));
        let texts: BTreeSet<Vec<char>> = texts.filter(|text| !text.is_empty()).collect();
        Self {
            numbers: numbers.range(SMALLEST..).copied().collect(),
            texts: texts.into_iter().collect(),
        }
    }

    /// The values that trouble many solvers.
    pub fn usual() -> Self {
        let twos = [5, 6, 7, 8, 10, 15, 16, 20, 24, 30, 31, 32, 40, 61].map(|bits| 1 << bits);
        let tens = [1, 2, 3, 4, 5, 6, 9, 12, 18].map(|zeros| 10i64.pow(zeros));
        Self::new([&twos[..], &tens, &USUAL_NUMBERS].concat(), USUAL_TEXTS.map(String::from))
    }

    /// How many values it holds.
    pub fn size(&self) -> usize {
        self.numbers.len() + self.texts.len()
    }

    /// `length` numbers in `range`, all built on one of the palette's in one way.
    pub fn numbers(
        &self,
        length: usize,
        range: RangeInclusive<i64>,
        rng: &mut SeededRng,
    ) -> Option<Vec<i64>> {
        let (low, high) = range.into_inner();
        // One more than the range holds still gives its two ends.
        let fitting = self.numbers.partition_point(|&number| number - 1 <= high);
        let [base, other] = [(); 2].map(|()| self.numbers[..fitting].get(rng.below(fitting)));
        let (base, other) = (*base?, *other?);
        // Two moduli are both blind to a multiple of their product.
        let product = base.checked_mul(other).filter(|&product| product <= high && rng.chance(15));
        let base = product.unwrap_or(base);
        let (way, reach, signed) = (rng.below(7), rng.number(1..=3), rng.chance(40));
        let mut number = || {
            let number = match way {
                0 => base.saturating_add(rng.number(-reach..=reach)),
                1 => base.saturating_mul(rng.number(0..=2 * reach)),
                2 | 3 => base
                    .saturating_mul(rng.number(0..=reach.min(2)))
                    .saturating_add(rng.number(0..=reach)),
                4 => rng.number(if reach == 1 { 0 } else { base / 2 }..=base),
                5 => base.saturating_pow(rng.number(0..=reach) as u32),
                _ if rng.chance(60) => rng.number(0..=reach),
                _ => rng.pick(&[base, base, base - 1, base.saturating_add(1), other]),
            };
            if signed && rng.chance(40) { -number } else { number }.clamp(low, high)
        };
        Some((0..length).map(|_| number()).collect())
    }

    /// A few characters of one or two of the palette's texts, and often a plain letter or two.
    pub fn alphabet(&self, rng: &mut SeededRng) -> Option<String> {
        let mut alphabet = String::from(rng.pick(&["", "a", "a", "ab"]));
        for _ in 0..rng.pick(&[1, 1, 1, 2]) {
            let text = self.texts.get(rng.below(self.texts.len()))?;
            alphabet.extend((0..rng.size(2..=4)).map(|_| rng.pick(text)));
        }
        Some(BTreeSet::from_iter(alphabet.chars()).into_iter().collect())
    }

    /// Up to `longest` characters from the start of one of its texts, in their order.
    pub fn phrase(&self, longest: usize, rng: &mut SeededRng) -> Option<String> {
        Some(self.texts.get(rng.below(self.texts.len()))?.iter().take(longest).collect())
    }
}
