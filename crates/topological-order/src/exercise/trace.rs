//! The search, drawn with the vertices that are placed.

use backtrack_model::picture::Mark;
use backtrack_model::trace::{Scene, Traced, Tracer, Until};

use super::input::Puzzle;
use crate::Schedule;

pub fn search(puzzle: &Puzzle, until: Until, tracer: &mut Tracer) -> Traced {
    let mark =
        |placed: &[u32], vertex| match placed.iter().position(|&other| other as usize == vertex) {
            Some(at) if at + 1 == placed.len() => Mark::Current,
            Some(_) => Mark::Chosen,
            None => Mark::Plain,
        };
    puzzle.with(|tasks| {
        let scene = Scene::<Schedule> {
            label: &|schedule, choice| {
                format!("place {}, of the ready {:?}", schedule.ready()[choice], schedule.ready())
            },
            draw: &|schedule, _| puzzle.picture(|vertex| mark(schedule.placed(), vertex), None),
            stuck: "no vertex is ready",
        };
        tracer.search(tasks.problem(), until, scene)
    })
}
