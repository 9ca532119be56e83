//! The two tasks, and how their answers are judged.

use backtrack_combinations::{Combinations, reference};

use super::input::Choice;
use super::{MAX_ITEMS, SCALE_ITEMS, mistakes, trace};
use crate::problems::permutations::input::with_copies;
use crate::task::rules::{all_valid, sorted_inside};
use crate::task::{Answers, Dice, Task};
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

    fn library(input: &Choice) -> anyhow::Result<Choices> {
        Ok(Combinations::new(input.items.clone(), input.k).all().collect())
    }

    fn trace(input: &Choice, tracer: &mut Tracer) -> Traced {
        trace::search(&Combinations::new(input.items.clone(), input.k), tracer)
    }

    fn judge(input: &Choice, expected: &Choices, got: &Choices) -> Result<(), String> {
        let verify =
            |choice: &Vec<i32>| Combinations::new(input.items.clone(), input.k).verify(choice);
        all_valid(&sorted_inside(expected), &sorted_inside(got), verify)
    }

    fn is_fair(input: &Choice) -> bool {
        input.items.len() <= MAX_ITEMS
    }

    fn scale(dice: &mut Dice) -> Vec<Choice> {
        let all_but = |(n, left_out): (usize, usize)| Choice {
            items: dice.shuffled((1..).take(n)),
            k: n - left_out,
        };
        [(40, 2), (50, 0), (SCALE_ITEMS, 1)].map(all_but).into()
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

    fn library(input: &Choice) -> anyhow::Result<Choices> {
        Ok(Combinations::distinct(input.items.clone(), input.k).all().collect())
    }

    fn trace(input: &Choice, tracer: &mut Tracer) -> Traced {
        trace::search(&Combinations::distinct(input.items.clone(), input.k), tracer)
    }

    fn judge(input: &Choice, expected: &Choices, got: &Choices) -> Result<(), String> {
        FindAll::judge(input, expected, got)
    }

    fn is_fair(input: &Choice) -> bool {
        FindAll::is_fair(input)
    }

    fn scale(dice: &mut Dice) -> Vec<Choice> {
        let copies: [&[usize]; 3] = [&[20, 20], &[30, 12, 2, 1], &[SCALE_ITEMS / 3; 3]];
        let half = |items: Vec<i32>| Choice { k: items.len() / 2, items };
        copies.map(|copies| half(with_copies(copies, dice))).into()
    }

    fn diagnose(input: &Choice, _: &Choices, got: &Choices) -> Option<&'static str> {
        mistakes::behind(input, got)
    }
}
