//! The two tasks, and how their answers are judged.

use backtrack_combinations::{Combinations, reference};
use backtrack_core::Budget;

use super::input::Choice;
use super::{MAX_ITEMS, MAX_K, SCALE_ITEMS, mistakes, trace};
use crate::problems::permutations::input::shaped;
use crate::task::lists::with_copies;
use crate::task::rules::{all_valid, sorted_inside};
use crate::task::{Answers, Dice, Limit, Task, listed, work};
use crate::trace::{Traced, Tracer};

type Choices = Vec<Vec<i32>>;

pub struct FindAll;

impl Task for FindAll {
    const NAME: &str = "find_all";
    const ANSWERS: Answers = Answers::AnyOrderInsideAndOut;
    type Input = Choice;
    type Answer = Choices;

    fn reference(input: &Choice) -> Choices {
        reference::find_all(&input.items, input.k)
    }

    fn library(input: &Choice, budget: &Budget) -> anyhow::Result<Choices> {
        listed(Combinations::new(input.items.clone(), input.k).all(), budget)
    }

    fn trace(input: &Choice, tracer: &mut Tracer) -> Traced {
        trace::search(&Combinations::new(input.items.clone(), input.k), tracer)
    }

    fn judge(input: &Choice, expected: &Choices, got: &Choices) -> Result<(), String> {
        let verify =
            |choice: &Vec<i32>| Combinations::new(input.items.clone(), input.k).verify(choice);
        all_valid(&sorted_inside(expected), &sorted_inside(got), verify)
    }

    fn limits() -> Vec<Limit<Choice>> {
        vec![
            Limit::new("there are at most {} items", MAX_ITEMS, |input| input.items.len()),
            Limit::new("`k` is at most {}", MAX_K, |input| input.k),
        ]
    }

    fn work(input: &Choice, _: usize) -> usize {
        let (n, k) = (input.items.len(), input.k);
        (1 << n) / 4 + work::choices(n, k) * (k + 2)
    }

    fn scale(dice: &mut Dice) -> Vec<Choice> {
        let all_but = |(n, left_out): (usize, usize)| Choice {
            items: dice.shuffled((1..).take(n)),
            k: n - left_out,
        };
        [(50, 0), (40, 2), (SCALE_ITEMS, 1)].map(all_but).into()
    }

    fn beyond(dice: &mut Dice) -> Option<Choice> {
        let n = dice.size(MAX_ITEMS + 1..=SCALE_ITEMS / 2);
        Some(Choice { items: shaped(n, dice), k: n + 1 - dice.below(3) })
    }

    fn diagnose(input: &Choice, _: &Choices, got: &Choices) -> Option<&'static str> {
        mistakes::behind(input, got)
    }
}

pub struct Distinct;

impl Task for Distinct {
    const NAME: &str = "distinct";
    const ANSWERS: Answers = Answers::AnyOrderInsideAndOut;
    type Input = Choice;
    type Answer = Choices;

    fn reference(input: &Choice) -> Choices {
        reference::distinct(&input.items, input.k)
    }

    fn library(input: &Choice, budget: &Budget) -> anyhow::Result<Choices> {
        listed(Combinations::distinct(input.items.clone(), input.k).all(), budget)
    }

    fn trace(input: &Choice, tracer: &mut Tracer) -> Traced {
        trace::search(&Combinations::distinct(input.items.clone(), input.k), tracer)
    }

    fn judge(input: &Choice, expected: &Choices, got: &Choices) -> Result<(), String> {
        FindAll::judge(input, expected, got)
    }

    fn limits() -> Vec<Limit<Choice>> {
        FindAll::limits()
    }

    fn work(input: &Choice, most: usize) -> usize {
        FindAll::work(input, most)
    }

    fn scale(dice: &mut Dice) -> Vec<Choice> {
        let copies: [&[usize]; 3] = [&[20, 20], &[30, 12, 2, 1], &[SCALE_ITEMS / 3; 3]];
        let half = |items: Vec<i32>| Choice { k: items.len() / 2, items };
        copies.map(|copies| half(with_copies(copies, dice))).into()
    }

    fn beyond(dice: &mut Dice) -> Option<Choice> {
        let copies: Vec<usize> = (0..dice.size(1..=3)).map(|_| dice.size(1..=9)).collect();
        let items = with_copies(&copies, dice);
        Some(Choice { k: dice.size(0..=items.len()), items })
    }

    fn diagnose(input: &Choice, _: &Choices, got: &Choices) -> Option<&'static str> {
        mistakes::behind(input, got)
    }
}
