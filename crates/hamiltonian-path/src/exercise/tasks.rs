//! The two tasks, and how their answers are judged.

use backtrack_model::oracle::Oracle;
use backtrack_model::picture::{Mark, Picture};
use backtrack_model::task::Task;

use super::input::{Puzzle, draw, shaped, tour};
use super::{MAX_VERTICES, SCALE_COUNT, mistakes, scale, trace};
use crate::{Violation, reference};

pub fn path() -> impl Oracle {
    Task::any_valid(
        |Puzzle { graph }: &Puzzle<10_000>| reference::path(graph),
        |Puzzle { graph }, path| tour(graph).verify(path),
    )
    .with_limits(Puzzle::limits())
    .with_work(Puzzle::work)
    .with_scale(|rng| scale::for_path(rng).into_iter().map(|graph| Puzzle { graph }).collect())
    .with_beyond(|rng| {
        scale::easy_when_pruned(shaped(rng.size(MAX_VERTICES..=2 * MAX_VERTICES), rng))
            .map(|graph| Puzzle { graph })
    })
    .with_diagnosis(|Puzzle { graph }, _, got| mistakes::behind_path(graph, got.as_deref()))
    .with_drawing(drawing_of_path)
    .with_alternatives(|Puzzle { graph }| Some(tour(graph).all().collect()))
    .with_trace(|Puzzle { graph }, tracer| trace::search(graph, tracer))
    .with_library(|Puzzle { graph }, budget| Ok(tour(graph).first(budget)?))
}

fn drawing_of_path(Puzzle { graph }: &Puzzle<10_000>, got: &Option<Vec<usize>>) -> Option<Picture> {
    let route = got.as_deref().unwrap_or_default();
    let guilty = match got.as_ref().map(|route| tour(graph).verify(route)) {
        Some(Err(Violation::NoEdge(from, to))) => vec![from, to],
        Some(Err(Violation::Repeated(vertex) | Violation::Missed(vertex))) => vec![vertex],
        _ => Vec::new(),
    };
    Some(draw(graph, route, &|vertex| guilty.contains(&vertex).then_some(Mark::Wrong)))
}

pub fn count() -> impl Oracle {
    Task::unique(|Puzzle { graph }: &Puzzle<SCALE_COUNT>| reference::count(graph))
        .with_limits(Puzzle::limits())
        .with_work(Puzzle::work)
        .with_scale(|rng| scale::for_count(rng).into_iter().map(|graph| Puzzle { graph }).collect())
        .with_beyond(|rng| {
            Some(Puzzle { graph: shaped(rng.size(MAX_VERTICES - 1..=MAX_VERTICES + 1), rng) })
        })
        .with_diagnosis(|Puzzle { graph }, expected, got| {
            mistakes::behind_count(graph, *expected, *got)
        })
        .with_trace(|Puzzle { graph }, tracer| trace::count(graph, tracer))
        .with_library(|Puzzle { graph }, budget| Ok(tour(graph).count(budget)?.try_into()?))
}
