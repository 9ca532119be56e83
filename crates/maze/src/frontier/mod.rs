//! Counting paths without listing them.
//!
//! Sweep the cells in reading order, deciding for each which later neighbours it is joined to. What
//! has been decided is a set of path fragments, and all that matters for the rest is where their
//! loose ends lie and which pairs belong together. That is a [`State`]. Equal states are merged and
//! their counts added, so the work depends on the maze's width and not on its number of paths.
//!
//! ```text
//! S   .   .    S - o   .    S - o - o    Two rows are decided. Each way leaves one
//! |                |                |    loose end, x, which leads to the start.
//! o   .   .    o - o   .    o - o - o    So they are one state, with a count of 3.
//! |            |            |
//! x            x            x
//! ```
//!
//! A run of steps never adds or removes a loose end far from its cells. States that differ there
//! cannot merge during the run, so that is how the [`Layer`] groups them.

mod state;

use backtrack_core::{Budget, GaveUp, Layer, Successors};
use num_bigint::BigUint;

use crate::Maze;
use state::{SLOTS, State, Step};

/// A state spans one row, the cell in hand, and a diagonal neighbour.
pub const MAX_WIDTH: usize = SLOTS - 2;
const MAX_STATES: usize = 4_000_000;

/// The number of paths in a maze whose ends are open and different.
pub fn count(maze: &Maze, budget: &Budget) -> Result<BigUint, GaveUp> {
    let width = maze.open.rows().min(maze.open.cols());
    let mut layer = Layer::new();
    layer.advance(2, budget, &|_, next| next.add(&State::EMPTY.words(), 1))?;
    for run in steps(maze, width).chunks(width.div_ceil(2) + 1) {
        // States are dealt into groups after the first step of a run.
        let far = State::untouched_by(&run[1..]);
        let expansions = run.iter().map(|step| {
            move |words: &[u64], next: &mut Successors| {
                step.apply(State::from_words(words), |state| {
                    next.add_to_group(&state.loose_ends(far).words(), &state.words(), 1);
                });
            }
        });
        layer.advance_through(2, budget, &expansions.collect::<Vec<_>>())?;
        if layer.states() > MAX_STATES {
            return Err(GaveUp::Memory);
        }
    }
    Ok(BigUint::from_bytes_le(&layer.ways_to(&State::WHOLE_PATH.words())))
}

/// One step for each open cell, read along the maze's shorter side.
fn steps(maze: &Maze, width: usize) -> Vec<Step> {
    let by_rows = width == maze.open.cols();
    let cell = |index: usize| {
        let (line, along) = (index / width, index % width);
        if by_rows { (line, along) } else { (along, line) }
    };
    let index = |(row, col)| if by_rows { row * width + col } else { col * width + row };
    let window = width + 2;

    let mut unseen_ends = vec![index(maze.start), index(maze.goal)];
    let open_cells = (0..maze.open.values().len()).filter(|&here| maze.open[cell(here)]);
    let step = |here: usize| {
        let around = maze.moves.steps().iter().filter_map(|&step| maze.open.step(cell(here), step));
        let later = around.filter(|&next| maze.open[next]).map(index).filter(|&next| next > here);
        let ends = unseen_ends.extract_if(.., |end| *end < here + window);
        Step::new(here % window, later.map(|next| next % window), ends.map(|end| end % window))
    };
    open_cells.map(step).collect()
}
