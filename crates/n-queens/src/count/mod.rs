//! Counting placements by joining half boards.
//!
//! Fix which columns have their queen in the top half. Then the halves can clash only on the
//! diagonals that cross the middle, so a half placement is no more than a set of diagonals, one
//! word. List the tops ([`half`]), list the bottoms, and count the pairs with no common bit
//! ([`join`]). For 16 queens that makes 8 million halves, where backtracking meets 1,100 million
//! nodes. On an odd board, each queen of the middle row gets a turn of its own.
//!
//! ```text
//!  crossing diagonals      tops in columns 1, 3      bottoms in columns 0, 2
//! . . a b     y x . .      . Q . .      . . . Q
//! . a b c     z y x .      . . . Q      . Q . .
//! a b c .     . z y x                                Q . . .      . . Q .
//! b c . .     . . z y                                . . Q .      Q . . .
//!                            c x         a b y         a z         b c y
//!
//! Of the four pairs, only c x and a z share nothing: these columns give one placement.
//! ```
//!
//! With no square blocked, symmetry saves more. Flipping or mirroring the board only swaps or
//! reverses the set of columns, so one set stands for four. On an odd board, the queens of the
//! middle row and of the middle column pick out one of all eight images: the first stands left of
//! the centre, and the second above it and farther off.

mod half;
mod join;
mod lanes;

use backtrack_core::{Bits, Budget, GaveUp};
use rayon::prelude::*;

use crate::Board;
use half::Half;
use join::Join;
pub use lanes::Lanes;

/// The diagonals of a half must fit one word. At 22 rows, a thread's lists take roughly 100 MB.
pub(crate) const SIZES: std::ops::RangeInclusive<usize> = 4..=22;

/// The sets of columns that agree on this many columns are one piece of work for a thread.
const SPLIT_COLUMNS: usize = 8;

pub(crate) fn placements(board: &Board, lanes: Lanes, budget: &Budget) -> Result<u64, GaveUp> {
    let turns = turns(board);
    let split = SPLIT_COLUMNS.min(board.size() / 2);
    let count = |worker: &mut Worker, piece: usize| {
        let turn = &turns[piece >> split];
        let rest = turn.columns.len() - split;
        let first_set = ((piece % (1 << split)) << rest) as u32;
        worker.count(turn, first_set..first_set + (1 << rest), budget)
    };
    let pieces = (0..turns.len() << split).par_bridge();
    pieces.map_init(|| Worker::new(board.size(), lanes), count).sum()
}

/// A board with its middle row, if it has one, already settled.
struct Turn {
    allowed: Vec<u64>,
    /// The columns to share out, from the centre outwards, where fewer queens are refused.
    columns: Vec<usize>,
    symmetry: Symmetry,
}

#[derive(Clone, Copy)]
enum Symmetry {
    None,
    FlipAndMirror,
    /// All eight, with the queen of the middle column in the top half.
    MiddleQueens,
}

fn turns(board: &Board) -> Vec<Turn> {
    let (n, middle) = (board.size(), board.size() / 2);
    let whole = board.allowed.iter().all(|&row| row == Bits::below(n).0);
    let symmetry = if whole { Symmetry::FlipAndMirror } else { Symmetry::None };
    let mut columns: Vec<_> = (0..n).collect();
    columns.sort_by_key(|&col| (2 * col + 1).abs_diff(n));
    if n % 2 == 0 {
        return vec![Turn { allowed: board.allowed.clone(), columns, symmetry }];
    }
    let queens = Bits(board.allowed[middle]).filter(|&col| !whole || (1..=middle).contains(&col));
    let turn = |queen: usize| {
        let mut allowed = board.clone().with_queen((middle, queen)).allowed;
        let columns = columns.iter().copied().filter(|&col| col != queen).collect();
        if !whole || queen == middle {
            return Turn { allowed, columns, symmetry };
        }
        allowed[queen..].iter_mut().for_each(|row| *row &= !(1 << middle));
        Turn { allowed, columns, symmetry: Symmetry::MiddleQueens }
    };
    queens.map(turn).collect()
}

impl Turn {
    /// How many sets `set` stands for. Its highest bit is the first column, and 0 is the top half.
    fn weight(&self, set: u32) -> u64 {
        let width = self.columns.len() as u32;
        if set.count_ones() != width / 2 {
            return 0;
        }
        match self.symmetry {
            Symmetry::None => 1,
            Symmetry::MiddleQueens => 8 * u64::from(set >> (width - 1) == 0),
            Symmetry::FlipAndMirror => {
                // Columns that mirror each other are neighbours in the list.
                let mirrored = (set & 0x5555_5555) << 1 | (set >> 1 & 0x5555_5555);
                let flipped = |set: u32| set ^ ((1 << width) - 1);
                if set > flipped(set).min(mirrored).min(flipped(mirrored)) {
                    0
                } else if set == mirrored || set == flipped(mirrored) {
                    2
                } else {
                    4
                }
            }
        }
    }
}

/// One thread's lists and tables.
struct Worker {
    halves: [Half; 2],
    join: Join,
}

impl Worker {
    fn new(n: usize, lanes: Lanes) -> Self {
        let halves = [0, n.div_ceil(2)].map(|first_row| Half::new(n, first_row, lanes));
        Self { halves, join: Join::new(half::crossing_diagonals(n), lanes) }
    }

    fn count(
        &mut self,
        turn: &Turn,
        sets: std::ops::Range<u32>,
        budget: &Budget,
    ) -> Result<u64, GaveUp> {
        let mut meter = budget.meter();
        let mut total = 0;
        for set in sets {
            let weight = turn.weight(set);
            if weight == 0 {
                continue;
            }
            let columns = |side| {
                let bits = (0..turn.columns.len()).rev().zip(&turn.columns);
                bits.filter(move |&(bit, _)| set >> bit & 1 == side).map(|(_, &col)| col)
            };
            let [top, bottom] = &mut self.halves;
            let tops = top.list(&turn.allowed, columns(0));
            let bottoms = bottom.list(&turn.allowed, columns(1));
            meter.spend((1 + tops.len() + bottoms.len()) as u64)?;
            total += weight * self.join.disjoint_pairs(tops, bottoms);
        }
        Ok(total)
    }
}
