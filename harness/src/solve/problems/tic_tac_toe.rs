//! `solve tic-tac-toe`.

use anyhow::Context;
use backtrack_model::picture::Mark;
use backtrack_tic_tac_toe::exercise::picture;
use backtrack_tic_tac_toe::{Position, Pruning};
use serde_json::json;

use crate::solve::{Audience, Job, Solve, Style, Want};

/// Find a best move, as a cell from 0 to 8. --all lists every best move; --count counts the games
#[derive(clap::Args)]
pub struct Arguments {
    /// Nine of X, O and . row by row, such as X...O.... or x../.o./...
    #[arg(default_value = ".........", allow_hyphen_values = true)]
    board: String,
    /// Print 1, 0 or -1, as X wins, draws or loses under best play
    #[arg(long, conflicts_with_all = ["all", "count", "limit", "nodes"])]
    value: bool,
    /// Print how many positions minimax visits, with and without pruning
    #[arg(long, conflicts_with_all = ["all", "count", "limit"])]
    nodes: bool,
}

impl Solve for Arguments {
    fn solve(self, job: &Job) -> anyhow::Result<()> {
        let board = self.board.to_ascii_uppercase().replace(['_', '-'], ".").replace('0', "O");
        let board = board.replace(|c: char| c.is_whitespace() || "/|,".contains(c), "");
        let position = Position::new(&board).context("write the board like X...O....")?;
        if self.value {
            return job.number(&position.value());
        }
        if self.nodes {
            let [plain, pruned, threats] = [Pruning::None, Pruning::AlphaBeta, Pruning::Threats]
                .map(|how| position.nodes(how));
            let lines = match job.output.audience {
                Audience::Json => {
                    json!({"minimax": plain, "alpha-beta": pruned, "threats": threats}).to_string()
                }
                _ => format!("minimax {plain}\nalpha-beta {pruned}\nthreats {threats}"),
            };
            return Ok(job.output.write(&|text| *text += &format!("{lines}\n"))?);
        }
        let style = Style::<usize> {
            line: &|cell, line| *line += &cell.to_string(),
            json: &|&cell| cell.into(),
            draw: &|&cell| Some(picture(position, Some((cell, Mark::Chosen)))),
        };
        let mut best = position.best_moves();
        match job.want {
            Want::One => job.one(&style, best.next()),
            Want::All => job.all(&style, &mut |_| Ok(best.next())),
            Want::Count => job.count(position.count()),
        }
    }
}
