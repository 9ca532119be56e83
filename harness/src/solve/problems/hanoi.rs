//! `solve hanoi`.

use anyhow::Context;
use backtrack_hanoi::exercise::position;
use backtrack_hanoi::{Move, Tower};

use crate::solve::{Job, Solve, Style, Want, spaced};

/// A taller tower does not fit a terminal.
const MAX_DRAWN: u32 = 10;

/// Carry a tower of disks to another peg. Each line is one move: from, then to
#[derive(clap::Args)]
pub struct Arguments {
    /// The number of disks, at most 64
    disks: u32,
    /// The peg that holds the tower: 0, 1 or 2
    #[arg(long, value_name = "PEG", default_value_t = 0)]
    from: u8,
    /// The peg that it must reach
    #[arg(long, value_name = "PEG", default_value_t = 2)]
    to: u8,
    /// Print only the move with this number, counted from 0
    #[arg(long = "move", value_name = "INDEX")]
    index: Option<u64>,
}

impl Solve for Arguments {
    fn solve(self, job: &Job) -> anyhow::Result<()> {
        let tower = Tower::new(self.disks, self.from, self.to)?;
        let style = Style::<(u64, Move)> {
            line: &|&(_, (from, to)), line| spaced([from, to], line),
            json: &|&(_, (from, to))| [from, to].into(),
            draw: &|&(index, _)| {
                let brief = self.disks <= 4 || self.index.is_some() && self.disks <= MAX_DRAWN;
                brief.then(|| position(tower, index + 1))
            },
        };
        let count = tower.move_count();
        if let Some(index) = self.index {
            job.expect_one("--move prints one move")?;
            let past_the_end =
                || format!("there is no move {index}: the {count} moves are counted from 0");
            return job
                .one(&style, Some((index, tower.move_at(index).with_context(past_the_end)?)));
        }
        if job.want == Want::Count {
            return job.count(count);
        }
        let mut meter = job.budget.meter();
        (0..job.limit.unwrap_or(count)).zip(tower.moves()).try_for_each(|numbered| {
            meter.tick()?;
            job.one(&style, Some(numbered))
        })
    }
}
