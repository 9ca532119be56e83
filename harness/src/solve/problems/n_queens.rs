//! `solve n-queens`.

use anyhow::ensure;
use backtrack_core::Cell;
use backtrack_model::picture::Mark;
use backtrack_n_queens::exercise::draw_queens;
use backtrack_n_queens::{Board, MAX_SIZE, construct};

use crate::solve::{Job, Solve, Style, Want, spaced, square};

/// The line of such a placement is 79 MB long.
const MAX_CONSTRUCTED: usize = 10_000_000;
/// A wider board does not fit a terminal.
const MAX_DRAWN: usize = 32;

/// Place n queens that do not attack each other. An answer is the column of each row's queen
#[derive(clap::Args)]
pub struct Arguments {
    /// The size of the board: up to 10000000 for one placement on a plain board, and otherwise 64
    n: usize,
    /// Squares on which no queen may stand, counted from 0
    #[arg(long, value_name = "ROW,COL", value_parser = square, num_args = 1..)]
    blocked: Vec<Cell>,
    /// Queens that are already on the board
    #[arg(long, value_name = "ROW,COL", value_parser = square, num_args = 1..)]
    given: Vec<Cell>,
    /// Count the placements, taking those that are turns or reflections of each other as one
    #[arg(long)]
    up_to_symmetry: bool,
}

impl Solve for Arguments {
    fn solve(self, job: &Job) -> anyhow::Result<()> {
        let style = Style::<Vec<usize>> {
            line: &|queens, line| spaced(queens, line),
            json: &|queens| queens.as_slice().into(),
            draw: &|queens| {
                let queen = |(row, col): Cell| (queens[row] == col).then_some(Mark::Chosen);
                (1..=MAX_DRAWN).contains(&self.n).then(|| draw_queens(self.n, &self.blocked, queen))
            },
        };
        let plain = self.blocked.is_empty() && self.given.is_empty();
        if plain && job.want == Want::One && !self.up_to_symmetry {
            ensure!(self.n <= MAX_CONSTRUCTED, "n is at most {MAX_CONSTRUCTED}");
            return job.one(&style, construct(self.n));
        }
        ensure!(
            self.n <= MAX_SIZE,
            "above n = {MAX_SIZE}, only one placement on a plain board can be found: leave out the options"
        );
        let board = Board::new(self.n, &self.blocked)?.completing(&self.given)?;
        if self.up_to_symmetry {
            let whole_count = job.want != Want::All && job.limit.is_none();
            ensure!(whole_count, "--up-to-symmetry counts them all: leave out --all and --limit");
            return job.number(&board.count_up_to_symmetry(job.budget)?);
        }
        let mut all = board.all();
        job.answer(
            &style,
            |budget| board.first(budget),
            |budget| all.next_within(budget),
            |budget| board.count(budget),
        )
    }
}
