//! Each move from its number alone.
//!
//! The moves visit the three pairs of pegs in rotation, so the number modulo 3 gives the pair.
//! Counted from 1, move m belongs to the disk one above the trailing zeros of m, and odd disks
//! circle the pegs one way while even disks circle the other. That gives the direction.
//!
//! ```text
//! m in binary   001  010  011  100  101  110  111
//! disk            1    2    1    3    1    2    1
//! move          0→2  0→1  2→1  0→2  1→0  1→2  0→2
//! ```

use std::ops::Range;

use crate::{Move, Tower};

/// The moves of the shortest sequence.
#[derive(Debug, Clone)]
pub struct Moves {
    /// The pegs of the next three moves, in the direction of an odd disk.
    pairs: [Move; 3],
    indices: Range<u64>,
}

impl Moves {
    /// The moves from number `index` on.
    #[inline]
    pub(crate) fn new(tower: Tower, index: u64) -> Self {
        let Tower { disks, source, destination } = tower;
        let spare = 3 - source - destination;
        // The smallest disk goes from the source to `first`, then to `second`, then back.
        let (first, second) =
            if disks % 2 == 1 { (destination, spare) } else { (spare, destination) };
        let pairs = [(source, first), (second, source), (first, second)];
        let pairs = [0, 1, 2].map(|ahead| pairs[((index % 3) as usize + ahead) % 3]);
        Self { pairs, indices: index..tower.move_count() }
    }
}

impl Iterator for Moves {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        let number = self.indices.next()? + 1;
        let [(from, to), second, third] = self.pairs;
        self.pairs = [second, third, (from, to)];
        let even_disk = number & number.wrapping_neg() & 0xaaaa_aaaa_aaaa_aaaa != 0;
        Some(std::hint::select_unpredictable(even_disk, (to, from), (from, to)))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.indices.size_hint()
    }
}
