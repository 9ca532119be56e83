//! The search for a route with its dead ends, and the count with its memo.

use backtrack_core::{Cell, Grid};
use backtrack_model::picture::{Item, Mark, Picture};
use backtrack_model::trace::{Scene, Traced, Tracer, Until};

use super::input::Puzzle;
use crate::Rat;

pub fn route(puzzle: &Puzzle, tracer: &mut Tracer) -> Traced {
    let label = |rat: &Rat, next: Cell| {
        let down = rat.route().last().is_some_and(|here| here.0 < next.0);
        format!("{} to {next:?}", if down { "down" } else { "right" })
    };
    let draw = |rat: &Rat, refused| {
        puzzle.picture(|cell| match cell {
            _ if refused == Some(cell) => Some(Mark::Wrong),
            _ if rat.route().last() == Some(&cell) => Some(Mark::Current),
            _ if rat.route().contains(&cell) => Some(Mark::Chosen),
            _ => rat.is_dead_end(cell).then_some(Mark::Spent),
        })
    };
    let scene = Scene { label: &label, draw: &draw, stuck: "neither move is open" };
    tracer.search(puzzle.maze().problem(), Until::First, scene)
}

pub fn count(puzzle: &Puzzle, tracer: &mut Tracer) -> Traced {
    let (rows, cols) = puzzle.size();
    let mut memo = Grid::from_fn(rows, cols, |_| None);
    routes_from(puzzle.maze().open(), (0, 0), &mut memo, tracer).map(drop)
}

fn routes_from(
    open: &Grid<bool>,
    here: Cell,
    memo: &mut Grid<Option<u64>>,
    tracer: &mut Tracer,
) -> Traced<u64> {
    let draw = |memo: &Grid<Option<u64>>| {
        Picture::grid(open.rows(), open.cols(), |cell| {
            let text = memo[cell].map_or(String::new(), |routes| routes.to_string());
            match open[cell] {
                false => Item::wall(),
                true => Item::new(text, if cell == here { Mark::Current } else { Mark::Plain }),
            }
        })
    };
    let label = format!("routes from {here:?}");
    if let Some(routes) = memo[here] {
        tracer.recall(label, routes, draw(memo))?;
        return Ok(routes);
    }
    tracer.enter(label, draw(memo))?;
    let mut routes = 0;
    if !open[here] {
        tracer.dead_end("a wall");
    } else if here == (open.rows() - 1, open.cols() - 1) {
        tracer.solution();
        routes = 1;
    } else {
        for next in [(0, 1), (1, 0)].into_iter().filter_map(|step| open.step(here, step)) {
            routes += routes_from(open, next, memo, tracer)?;
        }
    }
    memo[here] = open[here].then_some(routes);
    tracer.redraw(draw(memo));
    Ok(tracer.give(routes))
}
