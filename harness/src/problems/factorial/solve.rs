//! `solve factorial`.

use anyhow::ensure;
use backtrack_factorial::Factorial;

use crate::solve::{Job, Solve, Want};

/// Work out n! exactly
#[derive(clap::Args)]
pub struct Arguments {
    /// The number, at most 1000000
    n: u32,
}

impl Solve for Arguments {
    fn solve(self, job: &Job) -> anyhow::Result<()> {
        ensure!(
            job.want == Want::One,
            "a factorial is one number: leave out --all, --count and --limit"
        );
        job.number(&Factorial::new(self.n)?.exact(job.budget)?)
    }
}
