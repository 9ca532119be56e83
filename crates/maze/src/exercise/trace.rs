//! The two searches: one path at a time with its dead ends, and ring by ring from the start.

use std::collections::HashMap;

use backtrack_core::Cell;
use backtrack_model::picture::{Item, Mark};
use backtrack_model::trace::{Scene, Traced, Tracer, Until};

use super::input::Puzzle;
use crate::Walk;

/// In the order of `Moves::steps`.
const DIRECTIONS: [&str; 8] =
    ["down", "up", "right", "left", "down-right", "down-left", "up-right", "up-left"];

pub fn depth_first(puzzle: &Puzzle, until: Until, tracer: &mut Tracer) -> Traced {
    let target = |walk: &Walk, choice: usize| {
        let ((row, col), (down, right)) =
            (walk.path()[walk.path().len() - 1], puzzle.moves().steps()[choice]);
        (row.wrapping_add_signed(down), col.wrapping_add_signed(right))
    };
    let draw = |walk: &Walk, refused: Option<usize>| {
        puzzle.picture(|cell| {
            let step =
                walk.is_marked(cell).then(|| walk.path().iter().position(|&on| on == cell))?;
            Some(match step {
                _ if refused.is_some_and(|choice| target(walk, choice) == cell) => {
                    Item::new("", Mark::Wrong)
                }
                Some(step) if step + 1 == walk.path().len() => Item::new(step, Mark::Current),
                Some(step) => Item::new(step, Mark::Chosen),
                None => Item::new("", Mark::Spent),
            })
        })
    };
    let label = |walk: &Walk, choice: usize| {
        format!("{} to {:?}", DIRECTIONS[choice], target(walk, choice))
    };
    let scene = Scene { label: &label, draw: &draw, stuck: "every neighbour is a wall or marked" };
    tracer.search(puzzle.maze().problem(), until, scene)
}

pub fn breadth_first(puzzle: &Puzzle, tracer: &mut Tracer) -> Traced {
    let draw = |distances: &HashMap<Cell, usize>, ring: usize| {
        let mark = |distance| if distance == ring { Mark::Current } else { Mark::Chosen };
        puzzle.picture(|cell| {
            distances.get(&cell).map(|&distance| Item::new(distance, mark(distance)))
        })
    };
    let mut ring = Vec::from_iter(puzzle.is_open(puzzle.start).then_some(puzzle.start));
    let mut distances = HashMap::from_iter(ring.first().map(|&start| (start, 0)));
    tracer.enter("breadth first", draw(&distances, 0))?;
    let mut distance = 0;
    while !ring.is_empty() && !distances.contains_key(&puzzle.goal) {
        distance += 1;
        tracer.enter(format!("distance {distance}"), draw(&distances, distance))?;
        for from in std::mem::take(&mut ring) {
            for next in puzzle.around(from) {
                if *distances.entry(next).or_insert(distance) == distance && !ring.contains(&next) {
                    ring.push(next);
                    tracer
                        .act(format!("reach {next:?} from {from:?}"), draw(&distances, distance))?;
                }
            }
        }
        tracer.redraw(draw(&distances, distance));
        tracer.leave();
    }
    tracer.redraw(draw(&distances, distance));
    if distances.contains_key(&puzzle.goal) {
        tracer.solution();
    } else {
        tracer.dead_end("no cell is left to reach");
    }
    tracer.leave();
    Ok(())
}
