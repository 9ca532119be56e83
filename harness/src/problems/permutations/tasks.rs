//! The two tasks, and how their answers are judged.

use backtrack_core::Budget;
use backtrack_permutations::{Permutations, Violation, reference};

use super::input::Items;
use super::{MAX_ITEMS, SCALE_ITEMS, mistakes, trace};
use crate::picture::{Item, Mark, Picture};
use crate::task::lists::with_copies;
use crate::task::{Answers, Dice, Limit, Task, listed, rules, work};
use crate::trace::{Traced, Tracer};

type Rows = Vec<Vec<i32>>;

pub struct FindAll;

impl Task for FindAll {
    const NAME: &str = "find_all";
    const ANSWERS: Answers = Answers::AnyOrder;
    type Input = Items;
    type Answer = Rows;

    fn reference(input: &Items) -> Rows {
        reference::find_all(&input.items)
    }

    fn library(input: &Items, budget: &Budget) -> anyhow::Result<Rows> {
        listed(Permutations::new(input.items.clone()).all(), budget)
    }

    fn trace(input: &Items, tracer: &mut Tracer) -> Traced {
        trace::search(&Permutations::new(input.items.clone()), tracer)
    }

    fn judge(input: &Items, expected: &Rows, got: &Rows) -> Result<(), String> {
        rules::all_valid(expected, got, |row| Permutations::new(input.items.clone()).verify(row))
    }

    fn limits() -> Vec<Limit<Items>> {
        vec![Limit::new("there are at most {} items", MAX_ITEMS, |input| input.items.len())]
    }

    fn work(input: &Items, _: usize) -> usize {
        8 * work::orders(input.items.len())
    }

    fn diagnose(input: &Items, _: &Rows, got: &Rows) -> Option<&'static str> {
        mistakes::behind(&input.items, got)
    }

    /// The least row that breaks a rule, which is the one that the reason names.
    fn draw(input: &Items, got: &Rows) -> Option<Picture> {
        let puzzle = Permutations::new(input.items.clone());
        let row = got.iter().filter(|row| puzzle.verify(row).is_err()).min()?;
        let (Violation::Foreign(guilty) | Violation::Overused(guilty)) =
            puzzle.verify(row).err()?
        else {
            return None;
        };
        Some(Picture::lists([
            ("items", Item::row(&input.items, |_| Mark::Plain)),
            ("your row", Item::row(row, |at| if at == guilty { Mark::Wrong } else { Mark::Plain })),
        ]))
    }
}

pub struct Distinct;

impl Task for Distinct {
    const NAME: &str = "distinct";
    const ANSWERS: Answers = Answers::AnyOrder;
    type Input = Items;
    type Answer = Rows;

    fn reference(input: &Items) -> Rows {
        reference::distinct(&input.items)
    }

    fn library(input: &Items, budget: &Budget) -> anyhow::Result<Rows> {
        listed(Permutations::distinct(input.items.clone()).all(), budget)
    }

    fn trace(input: &Items, tracer: &mut Tracer) -> Traced {
        trace::search(&Permutations::distinct(input.items.clone()), tracer)
    }

    fn judge(input: &Items, expected: &Rows, got: &Rows) -> Result<(), String> {
        FindAll::judge(input, expected, got)
    }

    fn limits() -> Vec<Limit<Items>> {
        FindAll::limits()
    }

    fn work(input: &Items, _: usize) -> usize {
        work::orders(input.items.len()) / 2 + 8 * input.arrangements()
    }

    fn scale(dice: &mut Dice) -> Vec<Items> {
        let copies: [&[usize]; 3] = [&[13, 2, 1], &[7, 7], &[SCALE_ITEMS - 3, 3]];
        copies.map(|copies| Items { items: with_copies(copies, dice) }).into()
    }

    fn beyond(dice: &mut Dice) -> Option<Items> {
        let rare = dice.pick(&[&[1][..], &[2], &[1, 1], &[3], &[2, 1], &[]]);
        let common = dice.size(MAX_ITEMS + 1..=SCALE_ITEMS) - rare.iter().sum::<usize>();
        Some(Items { items: with_copies(&[&[common], rare].concat(), dice) })
            .filter(|input| input.arrangements() <= 400)
    }

    fn diagnose(input: &Items, _: &Rows, got: &Rows) -> Option<&'static str> {
        mistakes::behind(&input.items, got)
    }

    fn draw(input: &Items, got: &Rows) -> Option<Picture> {
        FindAll::draw(input, got)
    }
}
