//! Listing the paths of a small maze quickly, by remembering how they end.
//!
//! The maze is one 128-bit word, so a few shifts flood the *region* that can still reach the goal,
//! and no step is wasted outside it. The ways to finish a path depend only on its last cell and on
//! that region, and small regions come up again and again. Their endings are found once, and after
//! that a path costs one short copy.
//!
//! ```text
//! 1 2 3 r r    1 4 5 r r    Both paths have come to one cell, with one region r.
//! . . 4 r G    2 3 6 r G    So they have the same two endings.
//! ```

use std::ops::ControlFlow::{self, Break, Continue};

use backtrack_core::{Budget, Cell, GaveUp, Meter};
use rustc_hash::FxHashMap;

use crate::{Maze, Moves};

/// The cache starts afresh when its endings hold this many cells.
const MAX_CACHED_CELLS: usize = 1 << 20;
/// An entry itself takes about as much room as this many cells.
const ENTRY_CELLS: usize = 8;

/// One bit for each cell, row by row. An unused bit after each row stops steps from wrapping round.
type Cells = u128;

pub struct BitMaze {
    /// The cell of each bit.
    cells: Vec<Cell>,
    stride: usize,
    moves: Moves,
    open: Cells,
    start: Cells,
    goal: Cells,
}

impl BitMaze {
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

    pub fn visit<B>(
        &self,
        budget: &Budget,
        mut visit: impl FnMut(&[Cell]) -> ControlFlow<B>,
    ) -> Result<Option<B>, GaveUp> {
        let (cache, meter) = (FxHashMap::default(), budget.meter());
        let mut lister = Lister { maze: self, path: Vec::new(), cache, cached_cells: 0, meter };
        lister.try_each(self.start, self.open, true, &mut visit).break_value().transpose()
    }

    /// These cells and all that are one step from them, walls included.
    #[inline]
    fn spread(&self, cells: Cells) -> Cells {
        let sideways = cells | cells << 1 | cells >> 1;
        let lifted = if self.moves == Moves::Straight { cells } else { sideways };
        sideways | lifted << self.stride | lifted >> self.stride
    }

    /// The cells of `free` from which the goal can be reached within it.
    #[inline]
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
    maze: &'a BitMaze,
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
    fn try_each<B>(
        &mut self,
        mut choices: Cells,
        free: Cells,
        use_cache: bool,
        visit: &mut (impl FnMut(&[Cell]) -> ControlFlow<B> + ?Sized),
    ) -> ControlFlow<Result<B, GaveUp>> {
        let maze = self.maze;
        while choices != 0 {
            pay(&mut self.meter, 1)?;
            let next = choices & choices.wrapping_neg();
            choices ^= next;
            self.path.push(maze.cells[next.trailing_zeros() as usize]);
            if next == maze.goal {
                visit(&self.path).map_break(Ok)?;
            } else {
                let region = maze.region(free ^ next);
                let onwards = maze.spread(next) & region;
                if use_cache && region.count_ones() <= maze.small_region() {
                    self.replay(onwards, region, visit)?;
                } else {
                    self.try_each(onwards, region, use_cache, visit)?;
                }
            }
            self.path.pop();
        }
        Continue(())
    }

    /// Does the same from the cache, which it fills if need be.
    fn replay<B>(
        &mut self,
        choices: Cells,
        region: Cells,
        visit: &mut (impl FnMut(&[Cell]) -> ControlFlow<B> + ?Sized),
    ) -> ControlFlow<Result<B, GaveUp>> {
        let shared = self.path.len();
        if !self.cache.contains_key(&(choices, region)) {
            let mut endings = Endings::default();
            let keep: &mut dyn FnMut(&[Cell]) -> ControlFlow<B> = &mut |path| {
                endings.cells.extend(&path[shared..]);
                endings.lengths.push((path.len() - shared) as u8);
                Continue(())
            };
            self.try_each(choices, region, false, keep)?;
            if self.cached_cells > MAX_CACHED_CELLS {
                self.cache.clear();
                self.cached_cells = 0;
            }
            self.cached_cells += ENTRY_CELLS + endings.cells.len();
            self.cache.insert((choices, region), endings);
        }
        let Endings { cells, lengths } = &self.cache[&(choices, region)];
        pay(&mut self.meter, lengths.len())?;
        let mut rest = &cells[..];
        for &length in lengths {
            self.path.extend_from_slice(&rest[..length.into()]);
            visit(&self.path).map_break(Ok)?;
            self.path.truncate(shared);
            rest = &rest[length.into()..];
        }
        Continue(())
    }
}

fn pay<B>(meter: &mut Meter, nodes: usize) -> ControlFlow<Result<B, GaveUp>> {
    meter.spend(nodes as u64).map_or_else(|reason| Break(Err(reason)), Continue)
}
