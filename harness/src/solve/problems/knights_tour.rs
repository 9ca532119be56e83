//! `solve knights-tour`.

use backtrack_core::Cell;
use backtrack_knights_tour::Board;
use backtrack_knights_tour::exercise::draw_tour;
use backtrack_model::picture::Mark;

use crate::solve::{Job, Solve, Style, square, squares};

/// A wider board does not fit a terminal.
const MAX_DRAWN_SIDE: usize = 16;

/// Lead a knight over every square once. An answer is its squares in order, each as ROW,COL
#[derive(clap::Args)]
pub struct Arguments {
    /// The rows and columns, such as 5x6, or one number for a square board
    #[arg(value_parser = size)]
    size: (usize, usize),
    /// The first square, counted from 0 [default: any]
    #[arg(long, value_name = "ROW,COL", value_parser = square)]
    start: Option<Cell>,
    /// End a jump from the start. A loop counts once, whichever way round
    #[arg(long)]
    closed: bool,
    /// Squares on which the knight may not land
    #[arg(long, value_name = "ROW,COL", value_parser = square, num_args = 1..)]
    blocked: Vec<Cell>,
}

impl Solve for Arguments {
    fn solve(self, job: &Job) -> anyhow::Result<()> {
        let (rows, cols) = self.size;
        let mut board = Board::new(rows, cols, &self.blocked)?;
        if let Some(start) = self.start {
            board = board.starting_at(start)?;
        }
        if self.closed {
            board = board.closed();
        }
        let style = Style::<Vec<Cell>> {
            line: &|tour, line| squares(tour, line),
            json: &|tour| serde_json::json!(tour),
            draw: &|tour| {
                (rows.max(cols) <= MAX_DRAWN_SIDE).then(|| draw_tour(&board, tour, |_| Mark::Plain))
            },
        };
        let mut all = None;
        job.answer(
            &style,
            |budget| board.first(budget),
            |budget| all.get_or_insert_with(|| board.all()).next_within(budget),
            |budget| board.count(budget),
        )
    }
}

fn size(text: &str) -> Result<(usize, usize), &'static str> {
    let (rows, cols) = text.split_once(['x', 'X', '×', ',', '*']).unwrap_or((text, text));
    rows.trim().parse().ok().zip(cols.trim().parse().ok()).ok_or("write a size such as 5x6 or 8")
}
