//! `solve rat-in-maze`.

use std::path::PathBuf;

use backtrack_rat_in_maze::RatMaze;

use crate::solve::grid::{MazeFile, with_style};
use crate::solve::{Job, Solve};

/// Go from top left to bottom right, moving right or down. An answer is the cells, each as ROW,COL
///
/// The file is a table in which 1 is open and 0 is a wall, or a drawing as for `solve maze`.
#[derive(clap::Args)]
pub struct Arguments {
    /// The maze [default: standard input]
    file: Option<PathBuf>,
    /// The characters that are walls, besides `#`, `%` and `@`
    #[arg(long, value_name = "CHARACTERS", default_value = "0", allow_hyphen_values = true)]
    wall: String,
}

impl Solve for Arguments {
    fn solve(self, job: &Job) -> anyhow::Result<()> {
        let MazeFile { open, start, goal } = MazeFile::open(self.file.as_deref(), &self.wall)?;
        let maze = RatMaze::new(open)?;
        anyhow::ensure!(
            start.is_none_or(|start| start == (0, 0))
                && goal.is_none_or(|goal| goal == maze.exit()),
            "the rat goes from top left to bottom right, but the file marks other ends. Use `solve maze`"
        );
        let mut all = maze.all();
        with_style(maze.open(), |style| {
            job.answer(
                style,
                |budget| maze.first(budget),
                |budget| all.next_within(budget),
                |budget| maze.count(budget),
            )
        })
    }
}
