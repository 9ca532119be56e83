//! `solve combinations`.

use backtrack_combinations::Combinations;

use crate::solve::list::Things;
use crate::solve::{Job, Solve};

/// Choose k items, when order does not matter
#[derive(clap::Args)]
pub struct Arguments {
    /// The items (a b c), a word to choose letters from, a range (1..49), or a file with one item a
    /// line [default: standard input]
    #[arg(allow_negative_numbers = true)]
    items: Vec<String>,
    /// How many to choose
    #[arg(short, long = "choose", alias = "k")]
    k: usize,
    /// Give each different choice once, instead of telling equal items apart
    #[arg(long)]
    distinct: bool,
}

impl Solve for Arguments {
    fn solve(self, job: &Job) -> anyhow::Result<()> {
        let things = Things::read(&self.items)?;
        let (ranks, k) = (things.ranks.clone(), self.k);
        let puzzle = if self.distinct {
            Combinations::distinct(ranks, k)
        } else {
            Combinations::new(ranks, k)
        };
        let mut all = puzzle.all();
        things.answer(job, &mut |budget| all.next_within(budget), |budget| puzzle.count(budget))
    }
}
