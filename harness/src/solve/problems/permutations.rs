//! `solve permutations`.

use backtrack_permutations::Permutations;

use crate::solve::list::Things;
use crate::solve::{Job, Solve};

/// Arrange items in a row
#[derive(clap::Args)]
pub struct Arguments {
    /// The items (a b c), a word to arrange the letters of, a range (1..8), or a file with one item
    /// a line [default: standard input]
    #[arg(allow_negative_numbers = true)]
    items: Vec<String>,
    /// Give each different arrangement once, instead of telling equal items apart
    #[arg(long)]
    distinct: bool,
}

impl Solve for Arguments {
    fn solve(self, job: &Job) -> anyhow::Result<()> {
        let things = Things::read(&self.items)?;
        let ranks = things.ranks.clone();
        let puzzle =
            if self.distinct { Permutations::distinct(ranks) } else { Permutations::new(ranks) };
        let mut all = puzzle.all();
        things.answer(job, &mut |budget| all.next_within(budget), |budget| puzzle.count(budget))
    }
}
