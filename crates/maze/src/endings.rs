//! Listing the paths of a small maze quickly, by remembering how they end.
//!
//! The maze is one 128-bit word, so a few shifts flood the *region* that can still reach the goal,
//! and no step is wasted outside it. The ways to finish a path depend only on its last cell and on
//! that region, and small regions come up again and again. Their endings are found once, and after
//! that a path costs one short copy.

use backtrack_core::{Budget, Cell, GaveUp, Meter};
use rustc_hash::FxHashMap;

use crate::{Maze, Moves};

/// The cache starts afresh when its endings hold this many cells.
const MAX_CACHED_CELLS: usize = 1 << 20;
/// An entry itself takes about as much room as this many cells.
const ENTRY_CELLS: usize = 8;

/// One bit for each cell, row by row. An unused bit after each row stops steps from wrapping round.
type Cells = u128;

pub struct Board {
    /// The cell of each bit.
    cells: Vec<Cell>,
    stride: usize,
    moves: Moves,
    open: Cells,
    start: Cells,
    goal: Cells,
}

impl Board {
    /// The maze as bits, if it fits.
    pub fn new(maze: &Maze) -> Option<Self> {
        let stride = maze.open.cols() + 1;
        let bits = maze.open.rows() * stride;
        if bits >= Cells::BITS as usize {
            return None;
        }
        let cells: Vec<Cell> = (0..bits).map(|bit| (bit / stride, bit % stride)).collect();
        let bit = |&(row, col): &Cell| -> Cells { 1 << (row * stride + col) };
        let open = cells.iter().filter(|&&cell| maze.open.get(cell) == Some(&true)).map(bit).sum();
        let (start, goal) = (bit(&maze.start) & open, bit(&maze.goal) & open);
        Some(Self { cells, stride, moves: maze.moves, open, start, goal })
    }

    pub fn for_each(&self, budget: &Budget, visit: &mut dyn FnMut(&[Cell])) -> Result<(), GaveUp> {
        let (cache, meter) = (FxHashMap::default(), budget.meter());
        let mut lister = Lister { board: self, path: Vec::new(), cache, cached_cells: 0, meter };
        lister.try_each(self.start, self.open, true, visit)
    }

    /// These cells and all that are one step from them, walls included.
    #[inline]
    fn spread(&self, cells: Cells) -> Cells {
        let sideways = cells | cells << 1 | cells >> 1;
        let lifted = if self.moves == Moves::Straight { cells } else { sideways };
        sideways | lifted << self.stride | lifted >> self.stride
    }

    /// The cells of `free` from which the goal can be reached within it.
    fn region(&self, free: Cells) -> Cells {
        let mut region = self.goal;
        loop {
            let grown = self.spread(region) & free;
            if grown == region {
                return region;
            }
            region = grown;
        }
    }

    /// The most cells in a region whose endings are cached. It has some thousands at most.
    fn small_region(&self) -> u32 {
        if self.moves == Moves::Straight { 16 } else { 9 }
    }
}

struct Lister<'a> {
    board: &'a Board,
    path: Vec<Cell>,
    /// By the cells that may come next, and the region.
    cache: FxHashMap<(Cells, Cells), Endings>,
    cached_cells: usize,
    meter: Meter<'a>,
}

/// Endings laid end to end.
#[derive(Default)]
struct Endings {
    cells: Vec<Cell>,
    lengths: Vec<u8>,
}

impl Lister<'_> {
    /// Visits every path that goes on to a cell of `choices`, and then stays within `free`.
    fn try_each(
        &mut self,
        mut choices: Cells,
        free: Cells,
        use_cache: bool,
        visit: &mut dyn FnMut(&[Cell]),
    ) -> Result<(), GaveUp> {
        let board = self.board;
        while choices != 0 {
            self.meter.tick()?;
            let next = choices & choices.wrapping_neg();
            choices ^= next;
            self.path.push(board.cells[next.trailing_zeros() as usize]);
            if next == board.goal {
                visit(&self.path);
            } else {
                let region = board.region(free ^ next);
                let onwards = board.spread(next) & region;
                if use_cache && region.count_ones() <= board.small_region() {
                    self.replay(onwards, region, visit)?;
                } else {
                    self.try_each(onwards, region, use_cache, visit)?;
                }
            }
            self.path.pop();
        }
        Ok(())
    }

    /// Does the same from the cache, which it fills if need be.
    fn replay(
        &mut self,
        choices: Cells,
        region: Cells,
        visit: &mut dyn FnMut(&[Cell]),
    ) -> Result<(), GaveUp> {
        let shared = self.path.len();
        if !self.cache.contains_key(&(choices, region)) {
            let mut endings = Endings::default();
            self.try_each(choices, region, false, &mut |path| {
                endings.cells.extend(&path[shared..]);
                endings.lengths.push((path.len() - shared) as u8);
            })?;
            if self.cached_cells > MAX_CACHED_CELLS {
                self.cache.clear();
                self.cached_cells = 0;
            }
            self.cached_cells += ENTRY_CELLS + endings.cells.len();
            self.cache.insert((choices, region), endings);
        }
        let Endings { cells, lengths } = &self.cache[&(choices, region)];
        self.meter.spend(lengths.len() as u64)?;
        let mut rest = &cells[..];
        for &length in lengths {
            self.path.extend_from_slice(&rest[..length.into()]);
            visit(&self.path);
            self.path.truncate(shared);
            rest = &rest[length.into()..];
        }
        Ok(())
    }
}
