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
    /// For each index modulo 3, the move of an odd disk and the move of an even one.
    rotation: [[Move; 2]; 3],
    indices: Range<u64>,
}

impl Moves {
    pub(crate) fn new(tower: Tower) -> Self {
        let Tower { disks, source, destination } = tower;
        let spare = 3 - source - destination;
        // The smallest disk goes from the source to `first`, then to `second`, then back.
        let (first, second) =
            if disks % 2 == 1 { (destination, spare) } else { (spare, destination) };
        let pairs = [(source, first), (second, source), (first, second)];
        let rotation = pairs.map(|(from, to)| [(from, to), (to, from)]);
        Self { rotation, indices: 0..tower.move_count() }
    }

    #[inline]
    pub(crate) fn at(&self, index: u64) -> Move {
        self.rotation[(index % 3) as usize][index.trailing_ones() as usize % 2]
    }
}

impl Iterator for Moves {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        self.indices.next().map(|index| self.at(index))
    }

    fn nth(&mut self, skipped: usize) -> Option<Move> {
        self.indices.nth(skipped).map(|index| self.at(index))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.indices.size_hint()
    }
}
