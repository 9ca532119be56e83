//! `solve factorial`.

use backtrack_factorial::Factorial;

use crate::solve::{Job, Solve};

/// Work out n! exactly
#[derive(clap::Args)]
pub struct Arguments {
    /// The number, at most 1000000
    n: u32,
}

impl Solve for Arguments {
    fn solve(self, job: &Job) -> anyhow::Result<()> {
        job.expect_one("a factorial is one number")?;
        job.number(&Factorial::new(self.n)?.exact(job.budget)?)
    }
}
