//! Boards: which are allowed and fair, where fresh ones come from, and how they shrink.

use backtrack_core::{Bits, Cell};
use backtrack_knights_tour::{Board, BoardError};
use proptest::prelude::BoxedStrategy;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::MAX_SIDE;
use crate::picture::{Item, Mark, Picture};
use crate::task::{Dice, Input, all_different, require, rolled};

/// The most calls that a search with no pruning makes on a fair board.
const FAIR_CALLS: u32 = 6000;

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
        vec![rolled(crowded), rolled(spread_out), rolled(near_miss), rolled(closing)]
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
        let start = serde_json::from_value(start.clone()).expect("a square");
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

    /// The whole tree is counted, so the order in which a solver tries its jumps does not matter.
    pub fn is_fair(&self) -> bool {
        fn fits(jumps: &[u64], here: usize, unvisited: u64, calls: &mut u32) -> bool {
            *calls += 1;
            *calls <= FAIR_CALLS
                && Bits(jumps[here] & unvisited)
                    .all(|to| fits(jumps, to, unvisited ^ 1 << to, calls))
        }
        if self.rows.max(self.cols) > MAX_SIDE {
            return false;
        }
        let others = self.open().filter(|&square| square != self.start);
        let open: Vec<_> = std::iter::once(self.start).chain(others).collect();
        let from = |&here| open.iter().rfold(0, |set, &to| set << 1 | u64::from(is_jump(here, to)));
        fits(&open.iter().map(from).collect::<Vec<_>>(), 0, !1, &mut 0)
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
        squares(self.rows, self.cols).filter(|square| !self.blocked.contains(square))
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
fn planted(rows: usize, cols: usize, length: usize, dice: &mut Dice) -> (Puzzle, Vec<Cell>) {
    let mut blocked = dice.shuffled(squares(rows, cols));
    let mut walk = vec![blocked.swap_remove(0)];
    while walk.len() < length {
        let here = walk[walk.len() - 1];
        let jumps: Vec<_> = (0..blocked.len()).filter(|&at| is_jump(here, blocked[at])).collect();
        if jumps.is_empty() {
            break;
        }
        walk.push(blocked.swap_remove(dice.pick(&jumps)));
    }
    (Puzzle { rows, cols, start: walk[0], blocked }, walk)
}

/// Several tours and many wrong turns: exposes a missing undo, lost tours, and greed.
fn crowded(dice: &mut Dice) -> Puzzle {
    planted(dice.size(3..=5), dice.size(4..=5), dice.size(12..=19), dice).0
}

/// Any shape: exposes swapped rows and columns, a missing jump, and a fixed board size.
fn spread_out(dice: &mut Dice) -> Puzzle {
    planted(dice.size(2..=MAX_SIDE), dice.size(3..=MAX_SIDE), dice.size(3..=20), dice).0
}

/// One square is opened, or a walk is entered in its middle: exposes a tour that leaves a square
/// out, or that begins elsewhere.
fn near_miss(dice: &mut Dice) -> Puzzle {
    let (mut puzzle, walk) = planted(dice.size(3..=6), dice.size(3..=6), dice.size(4..=16), dice);
    if dice.chance(50) {
        puzzle.blocked.pop();
    } else {
        puzzle.start = dice.pick(&walk);
    }
    puzzle
}

/// A walk cut where it last comes near its start: exposes a loop that is counted only one way.
fn closing(dice: &mut Dice) -> Puzzle {
    let (mut puzzle, walk) = planted(dice.size(3..=6), dice.size(3..=6), 18, dice);
    let length = walk.iter().rposition(|&square| is_jump(square, walk[0])).map_or(1, |at| at + 1);
    puzzle.blocked.extend(&walk[length..]);
    puzzle
}
