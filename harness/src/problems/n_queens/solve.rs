//! `solve n-queens`.

use backtrack_n_queens::Board;

use super::input::Puzzle;
use crate::picture::Mark;
use crate::solve::{Job, Solve, Style, spaced};

/// Place n queens that do not attack each other. An answer is the column of each row's queen
#[derive(clap::Args)]
pub struct Arguments {
    /// The size of the board
    n: usize,
}

impl Solve for Arguments {
    fn solve(self, job: &Job) -> anyhow::Result<()> {
        let puzzle = Puzzle { n: self.n, blocked: Vec::new() };
        let board = Board::new(puzzle.n, &puzzle.blocked)?;
        let style = Style::<Vec<usize>> {
            line: &|queens, line| spaced(queens, line),
            json: &|queens| queens.as_slice().into(),
            draw: &|queens| {
                Some(puzzle.with_queens(|(row, col)| (queens[row] == col).then_some(Mark::Chosen)))
            },
        };
        let mut all = board.all();
        job.answer(
            &style,
            |budget| board.first(budget),
            |budget| all.next_within(budget),
            |budget| board.count(budget),
        )
    }
}
