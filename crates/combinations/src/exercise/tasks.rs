//! The two tasks, and how their answers are judged.

use backtrack_model::inputs::items::shaped;
use backtrack_model::inputs::lists::with_copies;
use backtrack_model::inputs::{SeededRng, work};
use backtrack_model::oracle::Oracle;
use backtrack_model::task::{Limit, Task, listed};

use super::input::Choice;
use super::{MAX_ITEMS, MAX_K, SCALE_ITEMS, mistakes, trace};
use crate::{Combinations, Violation, reference};

type Chosen = Vec<i32>;

pub fn find_all() -> impl Oracle {
    Task::any_order_inside_and_out(
        |input: &Choice| reference::find_all(&input.items, input.k),
        verify,
    )
    .with_limits(limits())
    .with_work(work_of)
    .with_scale(large_inputs_of_find_all)
    .with_beyond(input_beyond_find_all)
    .with_diagnosis(|input, _, got| mistakes::behind(input, got))
    .with_trace(|input, tracer| {
        trace::search(&Combinations::new(input.items.clone(), input.k), tracer)
    })
    .with_library(|input, budget| {
        listed(Combinations::new(input.items.clone(), input.k).all(), budget)
    })
}

fn limits() -> Vec<Limit<Choice>> {
    vec![
        Limit::new("there are at most {} items", MAX_ITEMS, |input| input.items.len()),
        Limit::new("`k` is at most {}", MAX_K, |input| input.k),
    ]
}

fn work_of(input: &Choice, _: usize) -> usize {
    let (n, k) = (input.items.len(), input.k);
    (1 << n) / 4 + work::choices(n, k) * (k + 2)
}

fn large_inputs_of_find_all(rng: &mut SeededRng) -> Vec<Choice> {
    let all_but = |(n, left_out): (usize, usize)| Choice {
        items: rng.shuffled((1..).take(n)),
        k: n - left_out,
    };
    [(50, 0), (40, 2), (SCALE_ITEMS, 1)].map(all_but).into()
}

fn input_beyond_find_all(rng: &mut SeededRng) -> Option<Choice> {
    let n = rng.size(MAX_ITEMS + 1..=SCALE_ITEMS / 2);
    Some(Choice { items: shaped(n, rng), k: n + 1 - rng.below(3) })
}

pub fn distinct() -> impl Oracle {
    Task::any_order_inside_and_out(
        |input: &Choice| reference::distinct(&input.items, input.k),
        verify,
    )
    .with_limits(limits())
    .with_work(work_of)
    .with_scale(large_inputs_of_distinct)
    .with_beyond(input_beyond_distinct)
    .with_diagnosis(|input, _, got| mistakes::behind(input, got))
    .with_trace(|input, tracer| {
        trace::search(&Combinations::distinct(input.items.clone(), input.k), tracer)
    })
    .with_library(|input, budget| {
        listed(Combinations::distinct(input.items.clone(), input.k).all(), budget)
    })
}

fn large_inputs_of_distinct(rng: &mut SeededRng) -> Vec<Choice> {
    let copies: [&[usize]; 3] = [&[20, 20], &[30, 12, 2, 1], &[SCALE_ITEMS / 3; 3]];
    let half = |items: Vec<i32>| Choice { k: items.len() / 2, items };
    copies.map(|copies| half(with_copies(copies, rng))).into()
}

fn input_beyond_distinct(rng: &mut SeededRng) -> Option<Choice> {
    let copies: Vec<usize> = (0..rng.size(1..=3)).map(|_| rng.size(1..=9)).collect();
    let items = with_copies(&copies, rng);
    Some(Choice { k: rng.size(0..=items.len()), items })
}

fn verify(input: &Choice, chosen: &Chosen) -> Result<(), Violation> {
    Combinations::new(input.items.clone(), input.k).verify(chosen)
}
