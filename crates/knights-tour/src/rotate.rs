//! One tour of a large board, without backtracking.
//!
//! Warnsdorff's rule nearly finishes a tour, but what it misses was lost long before, too far back
//! for a search to undo. So a stuck path is mended instead (Pósa's rotation). If its end `z` is a
//! jump from an earlier square `p`, the part after `p` can be walked backwards:
//!
//! ```text
//! a … p q … z    becomes    a … p z … q
//! ```
//!
//! The same squares are covered, but the path now ends on `q`. Rotations steer the end towards a
//! square that was missed and, last of all, back to the start. This cannot prove that there is no
//! tour: when it runs out of patience, the engine takes over.

use backtrack_core::{Budget, Cell, GaveUp, Grid, Meter, Problem};

use crate::obstacle::colour;
use crate::{Board, Knight};

/// The number of fresh starts. Each may make more rotations than the one before.
const ATTEMPTS: usize = 40;

pub(crate) fn find(board: &Board, budget: &Budget) -> Result<Option<Vec<Cell>>, GaveUp> {
    let mut meter = budget.meter();
    for attempt in 0..ATTEMPTS {
        let mut rotations = Rotations::new(board, attempt);
        if rotations.finish((1 + attempt) * board.length, &mut meter)? {
            let mut tour = rotations.knight.path;
            tour.rotate_left(
                board.fixed_start().map_or(0, |start| rotations.place[start] as usize),
            );
            return Ok(Some(tour));
        }
    }
    Ok(None)
}

struct Rotations<'a> {
    board: &'a Board,
    knight: Knight<'a>,
    /// Where each visited square stands in the path.
    place: Grid<u32>,
    /// Whether the path must keep its first square.
    pinned: bool,
    rng: fastrand::Rng,
}

impl<'a> Rotations<'a> {
    fn new(board: &'a Board, attempt: usize) -> Self {
        let place = Grid::from_fn(board.open.rows(), board.open.cols(), |_| 0);
        let rng = fastrand::Rng::with_seed(attempt as u64);
        // A start in the middle of a narrow board is easier to steer to than to set out from.
        let pinned = !board.closed && board.start.is_some() && attempt.is_multiple_of(2);
        let mut rotations = Self { board, knight: Knight::unplaced(board), place, pinned, rng };
        let surplus = board.light_surplus();
        let starts = board.open_squares().filter(|&square| surplus * colour(square) >= 0);
        // The rule works inwards, so a loop that begins in the centre ends near its beginning.
        let start = if pinned {
            board.start
        } else if attempt > 1 {
            rotations.rng.choice(starts.collect::<Vec<_>>())
        } else if board.closed {
            starts.max_by_key(|&square| rotations.knight.rank(square))
        } else {
            starts.min_by_key(|&square| rotations.knight.rank(square))
        };
        rotations.extend(start.expect("a board has an open square"));
        rotations
    }

    /// Whether the path became a tour before patience ran out.
    fn finish(&mut self, patience: usize, meter: &mut Meter) -> Result<bool, GaveUp> {
        let mut goal = None;
        for _ in 0..patience {
            while let Some(next) = self.best_jump() {
                meter.tick()?;
                self.extend(next);
                goal = None;
            }
            if self.knight.path.len() == self.board.length {
                let start = self.board.start.filter(|_| !self.board.closed);
                if start
                    .is_some_and(|start| start == self.end() || colour(start) != colour(self.end()))
                    && !self.pinned
                {
                    self.reverse_from(0);
                }
                let begins_well = start.is_none_or(|start| start == self.knight.path[0]);
                if self.closes() || begins_well && !self.board.closed {
                    return Ok(true);
                }
            }
            if self.rng.usize(..self.place.rows() + self.place.cols()) == 0 {
                goal = None;
            }
            let goal = *goal.get_or_insert_with(|| self.next_goal());
            let cut = self.best_cut(goal);
            meter.spend(1 + self.reverse_from(cut) as u64)?;
        }
        Ok(false)
    }

    fn end(&self) -> Cell {
        self.knight.path[self.knight.path.len() - 1]
    }

    fn closes(&self) -> bool {
        self.knight.path.len() > 2
            && self.board.neighbours(self.end()).any(|next| next == self.knight.path[0])
    }

    fn extend(&mut self, square: Cell) {
        self.place[square] = self.knight.path.len() as u32;
        self.knight.choose(square);
    }

    /// No rotation leads out of a square with one neighbour, so that is kept for the last.
    fn best_jump(&self) -> Option<Cell> {
        let last = self.knight.path.len() + 1 == self.board.length;
        let can_leave = |&next: &Cell| last || self.board.neighbours(next).nth(1).is_some();
        self.knight.options(self.end()).filter(can_leave).min_by_key(|&next| self.knight.rank(next))
    }

    /// A missed square that the end could jump to (rotations keep its colour), or else the start.
    fn next_goal(&mut self) -> Cell {
        let wanted = -colour(self.end());
        let missed = self.board.open_squares().filter(|&square| self.knight.unvisited[square]);
        let missed: Vec<_> = missed.filter(|&square| colour(square) == wanted).collect();
        self.rng.choice(missed).unwrap_or(match self.board.start {
            Some(start) if !self.board.closed => start,
            _ => self.knight.path[0],
        })
    }

    /// The place of the `q` that is nearest to `goal`, with enough noise to get round walls.
    /// Place 0 turns the whole path round, which is allowed when its start is free.
    fn best_cut(&mut self, goal: Cell) -> usize {
        let path = &self.knight.path;
        if !self.pinned && self.rng.usize(..self.board.length) == 0 {
            return 0;
        }
        let pivots = self.board.neighbours(self.end()).filter(|&p| !self.knight.unvisited[p]);
        let cuts = pivots.map(|pivot| self.place[pivot] as usize + 1);
        let distance = |(row, col): Cell| row.abs_diff(goal.0) + col.abs_diff(goal.1);
        let moving = cuts.filter(|&cut| cut + 1 < path.len());
        moving.min_by_key(|&cut| distance(path[cut]) + self.rng.usize(..12)).unwrap_or(path.len())
    }

    /// Reverses the path from `cut` on, and returns the length of that part.
    fn reverse_from(&mut self, cut: usize) -> usize {
        let tail = &mut self.knight.path[cut..];
        tail.reverse();
        for (place, &square) in (cut as u32..).zip(&*tail) {
            self.place[square] = place;
        }
        tail.len()
    }
}
