//! `solve maze`.

use std::path::PathBuf;

use backtrack_core::Cell;
use backtrack_maze::{Maze, Moves};

use crate::solve::grid::{MazeFile, with_style};
use crate::solve::{Job, Solve, square};

/// Find a way through a maze. An answer is its cells, each as ROW,COL counted from 0
///
/// Walls are `#`, `%` or `@`, and floor is `.` or a space. The ends are S and G, S and E, or A and
/// B. Tables of 0 and 1, and MovingAI maps, are read too. A file may have 64 MiB.
#[derive(clap::Args)]
pub struct Arguments {
    /// The maze [default: standard input]
    file: Option<PathBuf>,
    /// Take the fewest steps
    #[arg(long)]
    shortest: bool,
    /// Allow diagonal steps, even between two walls. Each counts as one step
    #[arg(long)]
    diagonal: bool,
    /// Where to start [default: as marked, or else the top left]
    #[arg(long, value_name = "ROW,COL", value_parser = square)]
    start: Option<Cell>,
    /// Where to end [default: as marked, or else the bottom right]
    #[arg(long, value_name = "ROW,COL", value_parser = square)]
    goal: Option<Cell>,
    /// More characters that are walls. A table of 0 and 1 needs one of the two here
    #[arg(long, value_name = "CHARACTERS", allow_hyphen_values = true)]
    wall: Option<String>,
}

impl Solve for Arguments {
    fn solve(self, job: &Job) -> anyhow::Result<()> {
        if self.shortest {
            job.expect_one("--shortest finds one path")?;
        }
        let MazeFile { open, start, goal } =
            MazeFile::open(self.file.as_deref(), &self.wall.unwrap_or_default())?;
        let unmarked = start.is_none() && goal.is_none();
        let end = |given: Option<Cell>, name: &str, corner: Cell| {
            let missing = || anyhow::anyhow!("the maze marks no {name}. Give --{name} ROW,COL");
            given.or((unmarked && open[corner]).then_some(corner)).ok_or_else(missing)
        };
        let start = end(self.start.or(start), "start", (0, 0))?;
        let goal = end(self.goal.or(goal), "goal", (open.rows() - 1, open.cols() - 1))?;
        let moves = if self.diagonal { Moves::WithDiagonals } else { Moves::Straight };
        let maze = Maze::new(open, start, goal, moves)?;
        let mut all = None;
        with_style(maze.open(), |style| {
            job.answer(
                style,
                |budget| if self.shortest { maze.shortest(budget) } else { maze.first(budget) },
                |budget| all.get_or_insert_with(|| maze.all()).next_within(budget),
                |budget| maze.count(budget),
            )
        })
    }
}
