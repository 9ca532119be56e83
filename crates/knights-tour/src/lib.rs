//! Lead a knight over every open square of a board, exactly once.
//!
//! A tour is its squares in order. It may start anywhere unless [`Board::starting_at`] says where,
//! and need not return unless the board is [`Board::closed`].
//!
//! ```
//! use backtrack_core::Budget;
//! use backtrack_knights_tour::Board;
//!
//! let budget = Budget::unlimited();
//! assert_eq!(Board::new(5, 5, &[])?.count(&budget)?, 1728);
//! assert_eq!(Board::new(5, 5, &[])?.starting_at((0, 0))?.count(&budget)?, 304);
//! assert_eq!(Board::new(6, 6, &[])?.closed().count(&budget)?, 9862);
//!
//! let large = Board::new(100, 100, &[(40, 40), (40, 41)])?.closed();
//! let tour = large.first(&budget)?.expect("this board has a tour");
//! assert_eq!(large.verify(&tour), Ok(()));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod count;
#[cfg(feature = "exercise")]
pub mod exercise;
mod obstacle;
pub mod reference;
mod rotate;
mod search;
mod verify;

use std::ops::ControlFlow::Break;
use std::task::Poll;

use backtrack_core::{Budget, Cell, GaveUp, Grid, Problem, Search, par_count};

pub use search::Knight;
pub use verify::Violation;

/// The text of [`mod@reference`], which the course shows as the solution.
pub const REFERENCE_SOURCE: &str = include_str!("reference.rs");

/// The most squares on a board, blocked ones included: 4096 × 4096.
pub const MAX_SQUARES: usize = 1 << 24;

/// The nodes that the engine gets before rotations have their turn.
const SHORT_SEARCH: u64 = 2000;
/// The most squares of a board whose search is shared between threads.
const MAX_SPLIT: usize = 400;

const JUMPS: [(isize, isize); 8] =
    [(-2, 1), (-1, 2), (1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1)];

/// A board, some of whose squares may be blocked, and the kind of tour that is wanted on it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Board {
    open: Grid<bool>,
    /// The number of open squares, which is the length of a tour.
    length: usize,
    start: Option<Cell>,
    closed: bool,
}

/// Why a [`Board`] could not be built.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum BoardError {
    /// The board has more than [`MAX_SQUARES`].
    #[error("a board has at most {MAX_SQUARES} squares")]
    TooLarge,
    /// The knight has nowhere to stand.
    #[error("a board needs at least one open square")]
    Empty,
    /// The start or a blocked square lies outside the board.
    #[error("the square {0:?} is off the board")]
    OffBoard(Cell),
    /// The start is a blocked square.
    #[error("the start {0:?} is blocked")]
    BlockedStart(Cell),
}

impl Board {
    /// A board with these squares blocked. The knight may jump over them.
    pub fn new(rows: usize, cols: usize, blocked: &[Cell]) -> Result<Self, BoardError> {
        if rows.max(cols).max(rows.saturating_mul(cols)) > MAX_SQUARES {
            return Err(BoardError::TooLarge);
        }
        let mut open = Grid::from_fn(rows, cols, |_| true);
        for &square in blocked {
            open.get(square).ok_or(BoardError::OffBoard(square))?;
            open[square] = false;
        }
        match open.values().iter().filter(|&&open| open).count() {
            0 => Err(BoardError::Empty),
            length => Ok(Self { open, length, start: None, closed: false }),
        }
    }

    /// Wants only the tours that begin on `start`.
    pub fn starting_at(self, start: Cell) -> Result<Self, BoardError> {
        match self.open.get(start) {
            None => Err(BoardError::OffBoard(start)),
            Some(false) => Err(BoardError::BlockedStart(start)),
            Some(true) => Ok(Self { start: Some(start), ..self }),
        }
    }

    /// Wants only the tours that end a jump from their start. Such a loop is listed and counted
    /// once, and not again backwards or from another of its squares.
    pub fn closed(self) -> Self {
        Self { closed: true, ..self }
    }

    /// Whether each square is open.
    pub fn squares(&self) -> &Grid<bool> {
        &self.open
    }

    /// The board as a problem for the engine.
    pub fn problem(&self) -> Knight<'_> {
        Knight::new(self)
    }

    /// Any tour, or `Ok(None)` if there is none. An ordinary board takes about linear time.
    pub fn first(&self, budget: &Budget) -> Result<Option<Vec<Cell>>, GaveUp> {
        if self.obstacle().is_some() {
            return Ok(None);
        }
        // A short search settles most small boards, and refutes what fails near the start.
        if self.length as u64 <= SHORT_SEARCH
            && let Poll::Ready(found) =
                self.all().visit_for(SHORT_SEARCH, budget, |knight| Break(knight.solution()))?
        {
            return Ok(found);
        }
        match rotate::find(self, budget)? {
            Some(tour) => Ok(Some(tour)),
            None => self.all().next_within(budget),
        }
    }

    /// Every tour, lazily.
    pub fn all(&self) -> Search<Knight<'_>> {
        Search::new(self.problem())
    }

    /// The number of tours, counted on the current rayon pool's threads unless the board is huge.
    pub fn count(&self, budget: &Budget) -> Result<u64, GaveUp> {
        if count::LENGTHS.contains(&self.length) && self.obstacle().is_none() {
            count::tours(self, budget)
        } else if self.length <= MAX_SPLIT {
            par_count(self.problem(), budget)
        } else {
            // Splitting this search would copy a huge board once for each starting square.
            self.all().count_within(budget)
        }
    }

    fn open_squares(&self) -> impl Iterator<Item = Cell> {
        let cols = self.open.cols();
        let row = move |row| (0..cols).map(move |col| (row, col));
        (0..self.open.rows()).flat_map(row).filter(|&square| self.open[square])
    }

    /// The open squares that are a jump from `square`.
    fn neighbours(&self, square: Cell) -> impl Iterator<Item = Cell> {
        let landings = JUMPS.iter().filter_map(move |&jump| self.open.step(square, jump));
        landings.filter(|&landing| self.open[landing])
    }

    /// Where every listed tour begins, if they all begin alike.
    fn fixed_start(&self) -> Option<Cell> {
        self.start.or_else(|| self.open_squares().next().filter(|_| self.closed))
    }
}
