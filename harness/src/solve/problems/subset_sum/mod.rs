//! `solve subset-sum`.

mod amounts;

use backtrack_model::picture::{Item, Mark, Picture};
use backtrack_subset_sum::SubsetSum;
use serde_json::json;

use self::amounts::Amount;
use crate::solve::{Job, Solve, Style, list, spaced};

/// Pick numbers that add up to a target. An answer is the numbers picked
#[derive(clap::Args)]
pub struct Arguments {
    /// Whole or decimal numbers, a range (1..20), or a file of numbers [default: standard input]
    #[arg(allow_negative_numbers = true)]
    numbers: Vec<String>,
    /// What they must add up to
    #[arg(long, allow_negative_numbers = true, value_parser = Amount::parse)]
    target: Amount,
    /// Print the positions of the numbers, counting from 0
    #[arg(long)]
    positions: bool,
}

impl Solve for Arguments {
    fn solve(self, job: &Job) -> anyhow::Result<()> {
        let document = match list::file(&self.numbers)? {
            Some(document) => document,
            None => list::typed(list::spread(&self.numbers)?.join(" ")),
        };
        let (texts, amounts): (Vec<&str>, Vec<Amount>) =
            amounts::read(&document)?.into_iter().unzip();
        let places = amounts.iter().map(|amount| amount.places).fold(self.target.places, u32::max);
        let items: Vec<i64> =
            amounts.iter().map(|amount| amount.in_units(places)).collect::<Result<_, _>>()?;
        let puzzle = SubsetSum::new(&items, self.target.in_units(places)?)?;

        let picked =
            |subset: &[usize]| Vec::from_iter(subset.iter().map(|&position| texts[position]));
        let style = Style::<Vec<usize>> {
            line: &|subset, line| match self.positions {
                true => spaced(subset, line),
                false => *line += &picked(subset).join(" "),
            },
            json: &|subset| json!({ "positions": subset, "numbers": picked(subset) }),
            draw: &|subset| {
                let mark =
                    |at| if subset.binary_search(&at).is_ok() { Mark::Chosen } else { Mark::Plain };
                Some(Picture::lists([("numbers", Item::row(&texts, mark))]))
            },
        };
        let mut all = puzzle.all();
        job.answer(
            &style,
            |budget| puzzle.first(budget),
            |budget| all.next_within(budget),
            |budget| puzzle.count(budget),
        )
    }
}
