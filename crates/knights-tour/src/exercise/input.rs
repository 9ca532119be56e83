//! Boards: which are allowed, where fresh ones come from, and how they shrink.

use backtrack_core::Cell;
use backtrack_model::inputs::grids::{self, Turn};
use backtrack_model::inputs::{
    Preference, SeededRng, all_different, built_by, graphs, require, wasted_steps,
};
use backtrack_model::picture::{Item, Mark, Picture};
use backtrack_model::task::{self, Input, Limit, Value, each_line};
use proptest::prelude::BoxedStrategy;
use serde::{Deserialize, Serialize};

use super::{MAX_PATHS, MAX_SIDE};
use crate::{Board, BoardError};

/// A tour of a larger board would not fit in one answer.
const MAX_SQUARES: usize = 1_000_000;

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Puzzle {
    pub rows: usize,
    pub cols: usize,
    pub start: Cell,
    pub blocked: Vec<Cell>,
}

impl Input for Puzzle {
    fn check(&self) -> Result<(), String> {
        let fits = self.rows.saturating_mul(self.cols) <= MAX_SQUARES;
        require(fits, format_args!("a board has at most {MAX_SQUARES} squares"))?;
        self.try_board().map_err(|error| error.to_string())?;
        require(all_different(&self.blocked), "a square is blocked twice")
    }

    fn small() -> Vec<Self> {
        let mut puzzles = Vec::new();
        for (rows, cols) in [(1, 1), (1, 2), (2, 1), (2, 2), (2, 3), (3, 2), (3, 3), (3, 4), (4, 3)]
        {
            for start in squares(rows, cols) {
                let with = |blocked| Self { rows, cols, start, blocked };
                puzzles.push(with(Vec::new()));
                if rows * cols <= 6 {
                    // Only the start is open, or the start and one other square.
                    let all_but =
                        |other| squares(rows, cols).filter(move |&at| at != start && at != other);
                    puzzles.extend(squares(rows, cols).map(|other| with(all_but(other).collect())));
                } else if rows == cols {
                    puzzles.push(with(vec![(1, 1)]));
                }
            }
        }
        puzzles
    }

    fn strategies() -> Vec<BoxedStrategy<Self>> {
        [crowded, square, spread_out, near_miss, closing, any_shape].map(built_by).into()
    }

    fn mined() -> Vec<Self> {
        each_line(include_str!("mined.jsonl"))
    }

    fn disguised(&self, rng: &mut SeededRng) -> Option<Self> {
        let (turn, size) = (Turn::any(rng), (self.rows, self.cols));
        let (rows, cols) = turn.size(size);
        self.moved(rows, cols, |square| Some(turn.cell(size, square)))
    }

    fn nudged(&self, rng: &mut SeededRng) -> Option<Self> {
        Some(Self {
            blocked: grids::nudged_walls(&self.blocked, (self.rows, self.cols), rng),
            ..*self
        })
    }

    fn wasted_steps(&self, preference: Preference) -> usize {
        wasted_steps(self.board().problem(), preference)
    }

    fn simpler(&self) -> Vec<Self> {
        let (rows, cols) = (self.rows, self.cols);
        let mut puzzles: Vec<_> =
            Self::small().into_iter().filter(|small| small.size() < self.size()).collect();
        for (down, right) in [(1, 0), (0, 1)] {
            // Without the last row or column, and then without the first.
            puzzles.extend(self.moved(rows - down, cols - right, Some));
            let shift = |(row, col): Cell| Some((row.checked_sub(down)?, col.checked_sub(right)?));
            puzzles.extend(self.moved(rows - down, cols - right, shift));
        }
        let blocking =
            |more: &[Cell]| Self { blocked: [&self.blocked, more].concat(), ..self.clone() };
        let open: Vec<_> = self.open().collect();
        for &square in &open {
            // Blocking two neighbours at once keeps the colours in balance.
            let neighbours = open.iter().filter(|&&other| square < other && is_jump(square, other));
            puzzles.extend(neighbours.map(|&other| blocking(&[square, other])));
            puzzles.push(blocking(&[square]));
            if is_jump(self.start, square) {
                puzzles.push(Self { start: square, ..blocking(&[self.start]) });
            }
        }
        puzzles
    }

    fn published(_: &str, start: &Value) -> Self {
        let start = task::from_value(start.clone()).expect("a square");
        Self { rows: 5, cols: 5, start, blocked: Vec::new() }
    }

    fn diagnose_bad_index(&self) -> Option<&'static str> {
        (self.rows != self.cols).then_some(
            "An index ran past the end of a board that is not square. Check whether rows and \
             columns are swapped somewhere, and that a jump is tested against all four edges first.",
        )
    }

    fn draw(&self) -> Option<Picture> {
        Some(draw_tour(&self.board(), &[self.start], |_| Mark::Current))
    }
}

impl Puzzle {
    pub fn board(&self) -> Board {
        self.try_board().expect("the input was checked")
    }

    fn try_board(&self) -> Result<Board, BoardError> {
        Board::new(self.rows, self.cols, &self.blocked)?.starting_at(self.start)
    }

    pub fn limits() -> Vec<Limit<Self>> {
        let few_paths = "the knight has at most {} paths from `start` that repeat no square, counting every length, even no jumps";
        vec![
            Limit::new("there are at most {} rows", MAX_SIDE, |puzzle| puzzle.rows),
            Limit::new("there are at most {} columns", MAX_SIDE, |puzzle| puzzle.cols),
            Limit::new(few_paths, MAX_PATHS, |puzzle| puzzle.paths(MAX_PATHS)),
        ]
    }

    pub fn work(&self, most: usize) -> usize {
        3 * self.paths(most / 3)
    }

    /// The paths from the start, counted until there are over `most`.
    pub fn paths(&self, most: usize) -> usize {
        let open: Vec<Cell> = self.open().collect();
        let jumps = |&from: &Cell| (0..open.len()).filter(|&to| is_jump(from, open[to])).collect();
        let start = open.iter().position(|&square| square == self.start);
        graphs::paths_from(&open.iter().map(jumps).collect(), start, most)
    }

    /// A board of this size, with each square taken where `place` says. The start must stay on it.
    pub fn moved(
        &self,
        rows: usize,
        cols: usize,
        place: impl Fn(Cell) -> Option<Cell>,
    ) -> Option<Self> {
        let place = |&square: &Cell| place(square).filter(|&(row, col)| row < rows && col < cols);
        Some(Self {
            rows,
            cols,
            start: place(&self.start)?,
            blocked: self.blocked.iter().filter_map(place).collect(),
        })
    }

    pub fn open(&self) -> impl Iterator<Item = Cell> {
        let mut is_open = vec![true; self.rows * self.cols];
        self.blocked.iter().for_each(|&(row, col)| is_open[row * self.cols + col] = false);
        squares(self.rows, self.cols).filter(move |&(row, col)| is_open[row * self.cols + col])
    }

    /// What every step of shrinking lowers.
    fn size(&self) -> (usize, usize) {
        (self.rows * self.cols, self.rows * self.cols - self.blocked.len())
    }
}

/// The board with each step's number, counted from 0, on its square. A later visit hides an earlier.
pub fn draw_tour(board: &Board, tour: &[Cell], mark: impl Fn(Cell) -> Mark) -> Picture {
    let open = board.squares();
    Picture::grid(open.rows(), open.cols(), |square| {
        match tour.iter().rposition(|&at| at == square) {
            Some(step) => Item::new(step, mark(square)),
            None if !open[square] => Item::wall(),
            None if mark(square) == Mark::Wrong => Item::new("?", Mark::Wrong),
            None => Item::default(),
        }
    })
}

pub fn is_jump(from: Cell, to: Cell) -> bool {
    from.0.abs_diff(to.0) * from.1.abs_diff(to.1) == 2
}

fn squares(rows: usize, cols: usize) -> impl Iterator<Item = Cell> {
    (0..rows).flat_map(move |row| (0..cols).map(move |col| (row, col)))
}

/// A random walk of at most `length` squares, and the board on which only those are open.
pub fn planted(
    rows: usize,
    cols: usize,
    length: usize,
    rng: &mut SeededRng,
) -> (Puzzle, Vec<Cell>) {
    let mut blocked = rng.shuffled(squares(rows, cols));
    let mut walk = vec![blocked.swap_remove(0)];
    while walk.len() < length {
        let here = walk[walk.len() - 1];
        let jumps: Vec<_> = (0..blocked.len()).filter(|&at| is_jump(here, blocked[at])).collect();
        if jumps.is_empty() {
            break;
        }
        walk.push(blocked.swap_remove(rng.pick(&jumps)));
    }
    (Puzzle { rows, cols, start: walk[0], blocked }, walk)
}

/// Several tours and many wrong turns: exposes a missing undo, lost tours, and greed.
fn crowded(rng: &mut SeededRng) -> Puzzle {
    planted(rng.size(3..=6), rng.size(3..=6), rng.size(10..=20), rng).0
}

/// A square board, often with the walk's mirror image open too: exposes short cuts by symmetry.
fn square(rng: &mut SeededRng) -> Puzzle {
    let (side, turn) = (rng.size(4..=6), Turn::any(rng));
    let (mut puzzle, walk) = planted(side, side, rng.size(5..=13), rng);
    if rng.chance(30) {
        puzzle.blocked.retain(|&square| !walk.contains(&turn.cell((side, side), square)));
    }
    puzzle
}

/// Any shape: exposes swapped rows and columns, a missing jump, and a fixed board size.
fn spread_out(rng: &mut SeededRng) -> Puzzle {
    planted(rng.large(2..=MAX_SIDE), rng.large(2..=MAX_SIDE), rng.size(3..=30), rng).0
}

/// One square is opened, or a walk is entered in its middle: exposes a tour that leaves a square
/// out, or that begins elsewhere.
fn near_miss(rng: &mut SeededRng) -> Puzzle {
    let (mut puzzle, walk) = planted(rng.size(3..=6), rng.size(3..=6), rng.size(4..=16), rng);
    if rng.chance(50) {
        puzzle.blocked.pop();
    } else {
        puzzle.start = rng.pick(&walk);
    }
    puzzle
}

/// A walk cut where it last comes near its start: exposes a loop that is counted only one way.
fn closing(rng: &mut SeededRng) -> Puzzle {
    let (mut puzzle, walk) = planted(rng.size(3..=6), rng.size(3..=6), 18, rng);
    let length = walk.iter().rposition(|&square| is_jump(square, walk[0])).map_or(1, |at| at + 1);
    puzzle.blocked.extend(&walk[length..]);
    puzzle
}

/// Whole rectangles, frames and stripes: exposes false theorems about which boards have a tour.
fn any_shape(rng: &mut SeededRng) -> Puzzle {
    let (rows, cols) = Turn::any(rng).size((rng.size(1..=5), rng.size(3..=MAX_SIDE)));
    let start = (rng.below(rows), rng.below(cols));
    let mut blocked = grids::shaped_walls((rows, cols), rng);
    blocked.truncate(rng.pick(&[0, 1, 2, usize::MAX, usize::MAX]));
    blocked.retain(|&square| square != start);
    Puzzle { rows, cols, start, blocked }
}
