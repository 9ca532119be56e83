//! Counting the pairs of words, one from each of two lists, that share no bit.
//!
//! A block of 512 words is turned on its side, so that each diagonal has a row of 512 bits: the
//! words that leave it free. A word of the other list fits those that are in all of its rows. The
//! rows are combined beforehand in every way, six at a time, so that is five look-ups or so.
//!
//! ```text
//! the block       ab  bc  c   d
//! a is free       0   1   1   1
//! c is free       1   0   0   1
//! a and c are     0   0   0   1    a table's entry for the word ac: one bit, so one pair
//! ```

use super::Lanes;

/// One bit for each word of a block.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([u64; ROW_WORDS]);

const ROW_WORDS: usize = 8;
const BLOCK: usize = 64 * ROW_WORDS;
/// The bits of a word that one table answers for.
const TABLE_BITS: usize = 6;

pub(super) struct Join {
    tables: Vec<[Row; 1 << TABLE_BITS]>,
    bits: usize,
    lanes: Lanes,
}

impl Join {
    /// Compares only the lowest `bits` bits, which are at most 42.
    pub(super) fn new(bits: usize, lanes: Lanes) -> Self {
        let empty = [Row([0; ROW_WORDS]); 1 << TABLE_BITS];
        Self { tables: vec![empty; bits.div_ceil(TABLE_BITS).max(5)], bits, lanes }
    }

    pub(super) fn disjoint_pairs(&mut self, one: &[u64], other: &[u64]) -> u64 {
        let lanes = self.lanes;
        lanes.run(
            #[inline(always)]
            || self.pairs(one, other),
        )
    }

    #[inline(always)]
    fn pairs(&mut self, one: &[u64], other: &[u64]) -> u64 {
        // Setting up a block costs about as much as asking it this many times.
        let cost = |held: &[u64], asked: &[u64]| held.len().div_ceil(BLOCK) * (asked.len() + 300);
        let (held, asked) =
            if cost(one, other) < cost(other, one) { (one, other) } else { (other, one) };
        let mut total = 0;
        for block in held.chunks(BLOCK) {
            self.hold(block);
            total += match self.tables.len() {
                5 => self.ask::<5>(asked),
                6 => self.ask::<6>(asked),
                _ => self.ask::<7>(asked),
            };
        }
        total
    }

    #[inline(always)]
    fn hold(&mut self, block: &[u64]) {
        let mut rows = [[0; ROW_WORDS]; 64];
        // The top bit marks a real word, as the last block may be short.
        for (free, word) in rows.as_flattened_mut().iter_mut().zip(block) {
            *free = !word | u64::MAX << self.bits;
        }
        transpose(&mut rows);
        for (table, free) in self.tables.iter_mut().zip(rows.chunks(TABLE_BITS)) {
            table[0] = Row(rows[63]);
            for (bit, free) in free.iter().enumerate() {
                for lower in 0..1 << bit {
                    table[1 << bit | lower] = Row(and(table[lower].0, free));
                }
            }
        }
    }

    #[inline(always)]
    fn ask<const TABLES: usize>(&self, asked: &[u64]) -> u64 {
        let tables = &self.tables[..TABLES];
        let mut totals = [0u64; ROW_WORDS];
        for &word in asked {
            let mut fits = [u64::MAX; ROW_WORDS];
            for (at, table) in tables.iter().enumerate() {
                fits = and(fits, &table[(word >> (at * TABLE_BITS)) as usize % table.len()].0);
            }
            // These cannot wrap, and checking that they do not would keep them out of vectors.
            for (total, fits) in totals.iter_mut().zip(fits) {
                *total = total.wrapping_add(fits.count_ones().into());
            }
        }
        totals.iter().sum()
    }
}

#[inline(always)]
fn and(mut row: [u64; ROW_WORDS], other: &[u64; ROW_WORDS]) -> [u64; ROW_WORDS] {
    for (word, other) in row.iter_mut().zip(other) {
        *word &= other;
    }
    row
}

/// Transposes eight squares of 64 × 64 bits side by side, by swapping ever smaller corners.
#[inline(always)]
fn transpose(rows: &mut [[u64; ROW_WORDS]; 64]) {
    let mut low = u64::MAX;
    for size in [32, 16, 8, 4, 2, 1] {
        low ^= low << size;
        for band in rows.chunks_exact_mut(2 * size) {
            let (upper, lower) = band.split_at_mut(size);
            for (upper, lower) in upper.as_flattened_mut().iter_mut().zip(lower.as_flattened_mut())
            {
                let swapped = (*upper >> size ^ *lower) & low;
                *upper ^= swapped << size;
                *lower ^= swapped;
            }
        }
    }
}
