//! The two tasks, and how their answers are judged.

use backtrack_model::inputs::lists::with_copies;
use backtrack_model::inputs::{SeededRng, work};
use backtrack_model::oracle::Oracle;
use backtrack_model::picture::{Item, Mark, Picture};
use backtrack_model::task::{Limit, Task, listed};

use super::input::Items;
use super::{MAX_ITEMS, SCALE_ITEMS, mistakes, trace};
use crate::{Permutations, Violation, reference};

type Row = Vec<i32>;
type Rows = Vec<Row>;

pub fn find_all() -> impl Oracle {
    Task::any_order(|input: &Items| reference::find_all(&input.items), verify)
        .with_limits(limits())
        .with_work(|input, _| 8 * work::orders(input.items.len()))
        .with_diagnosis(|input, _, got| mistakes::behind(&input.items, got))
        .with_drawing(draw_least_wrong)
        .with_trace(|input, tracer| trace::search(&Permutations::new(input.items.clone()), tracer))
        .with_library(|input, budget| listed(Permutations::new(input.items.clone()).all(), budget))
}

fn limits() -> Vec<Limit<Items>> {
    vec![Limit::new("there are at most {} items", MAX_ITEMS, |input| input.items.len())]
}

/// The least row that breaks a rule, which is the one that the reason names.
fn draw_least_wrong(input: &Items, got: &Rows) -> Option<Picture> {
    let puzzle = Permutations::new(input.items.clone());
    let row = got.iter().filter(|row| puzzle.verify(row).is_err()).min()?;
    let (Violation::Foreign(guilty) | Violation::Overused(guilty)) = puzzle.verify(row).err()?
    else {
        return None;
    };
    Some(Picture::lists([
        ("items", Item::row(&input.items, |_| Mark::Plain)),
        ("your row", Item::row(row, |at| if at == guilty { Mark::Wrong } else { Mark::Plain })),
    ]))
}

pub fn distinct() -> impl Oracle {
    Task::any_order(|input: &Items| reference::distinct(&input.items), verify)
        .with_limits(limits())
        .with_work(|input, _| work::orders(input.items.len()) / 2 + 8 * input.arrangements())
        .with_scale(large_inputs_of_distinct)
        .with_beyond(input_beyond_distinct)
        .with_diagnosis(|input, _, got| mistakes::behind(&input.items, got))
        .with_drawing(draw_least_wrong)
        .with_trace(|input, tracer| {
            trace::search(&Permutations::distinct(input.items.clone()), tracer)
        })
        .with_library(|input, budget| {
            listed(Permutations::distinct(input.items.clone()).all(), budget)
        })
}

fn large_inputs_of_distinct(rng: &mut SeededRng) -> Vec<Items> {
    let copies: [&[usize]; 3] = [&[13, 2, 1], &[7, 7], &[SCALE_ITEMS - 3, 3]];
    copies.map(|copies| Items { items: with_copies(copies, rng) }).into()
}

fn input_beyond_distinct(rng: &mut SeededRng) -> Option<Items> {
    let rare = rng.pick(&[&[1][..], &[2], &[1, 1], &[3], &[2, 1], &[]]);
    let common = rng.size(MAX_ITEMS + 1..=SCALE_ITEMS) - rare.iter().sum::<usize>();
    Some(Items { items: with_copies(&[&[common], rare].concat(), rng) })
        .filter(|input| input.arrangements() <= 400)
}

fn verify(input: &Items, row: &Row) -> Result<(), Violation> {
    Permutations::new(input.items.clone()).verify(row)
}
