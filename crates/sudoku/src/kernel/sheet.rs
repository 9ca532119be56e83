//! The states of all lanes, and the two ways to read them.
//!
//! *By plane*, word `9 * cell + digit - 1` says which lanes still allow that digit in that cell.
//! *By lane*, the same bits are transposed, so that each lane's are twelve `u64`s: a [`Record`].
//! A new puzzle goes in, and a solution comes out, as a record that holds 81 plain bytes.
//!
//! ```text
//! by plane    plane 0: a0 b0 c0    by lane    lane a: a0 a1 a2
//!             plane 1: a1 b1 c1               lane b: b0 b1 b2
//!             plane 2: a2 b2 c2               lane c: c0 c1 c2
//! ```

use super::Word;
use crate::Classic;

/// One lane's bit of every plane.
pub type Record = [u64; 12];

/// The first of the seven spare planes that spell out the cell to guess at.
pub const GUESS: usize = 729;

pub struct Sheet<W>(pub [W; 768]);

impl<W: Word> Sheet<W> {
    /// Turns planes into records, or back: twelve transposes of 64×64 bits in each part.
    #[inline(always)]
    pub fn transpose(&mut self) {
        for block in self.0.as_chunks_mut::<64>().0 {
            for start in 0..8 {
                exchange::<W, 8>(block, start);
            }
            for start in 0..8 {
                exchange::<W, 1>(block, 8 * start);
            }
        }
    }

    /// By lane: the record of one lane.
    #[inline(always)]
    pub fn record(&self, lane: usize) -> Record {
        let mut record = [0; 12];
        for (block, bits) in record.iter_mut().enumerate() {
            *bits = self.0[64 * block + lane % 64].parts()[lane / 64];
        }
        record
    }

    /// By lane: replaces the record of one lane.
    #[inline(always)]
    pub fn set_record(&mut self, lane: usize, record: &Record) {
        for (block, &bits) in record.iter().enumerate() {
            self.0[64 * block + lane % 64].parts_mut()[lane / 64] = bits;
        }
    }

    /// By plane: turns the bytes of these lanes into candidates. Going backwards, nine planes for
    /// each cell never overwrite the eight of a cell that is yet to be read.
    #[inline(always)]
    pub fn decode(&mut self, lanes: W) {
        for cell in (0..81).rev() {
            let [one, two, four, eight] = *self.0[8 * cell..].first_chunk().expect("in range");
            let low = [!one & !two, one & !two, !one & two, one & two];
            let high = [!four & !eight, four, eight];
            let empty = low[0] & high[0];
            for digit in 1..10 {
                let plane = &mut self.0[9 * cell + digit - 1];
                *plane = lanes.select(empty | low[digit % 4] & high[digit / 4], *plane);
            }
        }
    }

    /// By plane: turns the candidates of these solved lanes into bytes, of which only the low four
    /// bits count.
    #[inline(always)]
    pub fn encode(&mut self, lanes: W) {
        for cell in 0..81 {
            let mut binary = [W::NONE; 4];
            for digit in 1..10 {
                for (bit, plane) in binary.iter_mut().enumerate() {
                    if digit >> bit & 1 == 1 {
                        *plane = *plane | self.0[9 * cell + digit - 1];
                    }
                }
            }
            for (plane, bits) in self.0[8 * cell..].iter_mut().zip(binary) {
                *plane = lanes.select(bits, *plane);
            }
        }
    }
}

/// The record that [`Sheet::decode`] reads.
#[inline(always)]
pub fn pack(puzzle: &Classic) -> Record {
    let mut record = [0; 12];
    for (bits, bytes) in record.iter_mut().zip(puzzle.as_chunks().0) {
        *bits = u64::from_le_bytes(*bytes);
    }
    record[10] = puzzle[80].into();
    record
}

/// The grid that [`Sheet::encode`] wrote.
#[inline(always)]
pub fn unpack(record: &Record) -> Classic {
    let mut grid = [0; 81];
    for (bytes, bits) in grid.as_chunks_mut().0.iter_mut().zip(record) {
        *bytes = (bits & 0x0f0f_0f0f_0f0f_0f0f).to_le_bytes();
    }
    grid[80] = record[10] as u8 & 0x0f;
    grid
}

/// Splits a state at its guess cell: one half has the lowest candidate there, the other the rest.
#[inline(always)]
pub fn split(mut record: Record) -> [Record; 2] {
    let first_bit = 9 * (record[GUESS / 64] >> (GUESS % 64) & 127) as usize;
    let block = (first_bit / 64).min(10);
    let pair = u128::from(record[block]) | u128::from(record[block + 1]) << 64;
    let candidates = pair & 0x1ff << (first_bit - 64 * block);
    let lowest = candidates & candidates.wrapping_neg();
    [candidates ^ lowest, lowest].map(|removed| {
        let kept = pair ^ removed;
        (record[block], record[block + 1]) = (kept as u64, (kept >> 64) as u64);
        record
    })
}

/// Three of the six stages of a transpose, on eight words that are `STRIDE` apart. A stage swaps
/// the upper right and lower left quarters of every square of one size.
#[inline(always)]
fn exchange<W: Word, const STRIDE: usize>(block: &mut [W; 64], start: usize) {
    let mut words = [W::NONE; 8];
    for (i, word) in words.iter_mut().enumerate() {
        *word = block[start + i * STRIDE];
    }
    for gap in [4, 2, 1] {
        let bits = gap * STRIDE;
        let low_halves = W::splat(u64::MAX / ((1 << bits) + 1));
        for i in 0..8 {
            if i & gap == 0 {
                let differ = (words[i].down(bits) ^ words[i + gap]) & low_halves;
                words[i] = words[i] ^ differ.up(bits);
                words[i + gap] = words[i + gap] ^ differ;
            }
        }
    }
    for (i, word) in words.into_iter().enumerate() {
        block[start + i * STRIDE] = word;
    }
}
