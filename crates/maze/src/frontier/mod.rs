//! Counting paths without listing them.
//!
//! Sweep the cells in reading order, deciding for each which later neighbours it is joined to. What
//! has been decided is a set of path fragments, and all that matters for the rest is where their
//! loose ends lie and which pairs belong together. That is a [`State`]. Equal states are merged and
//! their counts added, so the work depends on the maze's width and not on its number of paths.
//!
//! A run of steps never adds or removes a loose end far from its cells. States that differ there
//! cannot merge during the run, so they are dealt into groups, and each group takes the whole run
//! by itself: in cache, and on any thread.

mod state;

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use backtrack_core::{Budget, Count, GaveUp};
use num_bigint::BigUint;
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use crate::Maze;
use state::{Outcome, SLOTS, State, Step};

/// A state spans one row, the cell in hand, and a diagonal neighbour.
pub const MAX_WIDTH: usize = SLOTS - 2;
const MAX_STATES: usize = 4_000_000;
/// A group of about this many states stays in cache.
const GROUP_STATES: usize = 512;
const MAX_GROUPS: usize = 256;

/// States, each with the number of ways to reach it.
type Tally = Vec<(State, Count)>;

/// The number of paths in a maze whose ends are open and different.
pub fn count(maze: &Maze, budget: &Budget) -> Result<BigUint, GaveUp> {
    let width = maze.open.rows().min(maze.open.cols());
    let steps = steps(maze, width);
    let mut runs = steps.chunks(width.div_ceil(2)).peekable();
    let mut paths = Count::ZERO;
    // `dealt[i][g]` is what group i of the last run passed to group g of this one.
    let mut dealt: Vec<Vec<Tally>> = vec![vec![vec![(State::EMPTY, Count::ONE)]]];
    while let Some(run) = runs.next() {
        let states: usize = dealt.iter().flatten().map(Vec::len).sum();
        let next_groups = (states / GROUP_STATES).clamp(1, MAX_GROUPS);
        let far = State::untouched_by(runs.peek().unwrap_or(&run));
        let held = AtomicUsize::new(0);
        let take_run = |group: usize| {
            let states = dealt.iter().flat_map(|from| &from[group]).cloned().collect();
            let (states, finished) = advance(states, run, &held, budget)?;
            let share = states.len() / next_groups;
            let mut hands: Vec<Tally> =
                (0..next_groups).map(|_| Vec::with_capacity(share)).collect();
            for (state, ways) in states {
                hands[state.group(far, next_groups)].push((state, ways));
            }
            Ok((hands, finished))
        };
        let groups = (0..dealt[0].len()).into_par_iter().with_max_len(1);
        let results: Vec<_> = groups.map(take_run).collect::<Result<_, GaveUp>>()?;
        dealt.clear();
        for (hands, finished) in results {
            dealt.push(hands);
            paths += &finished;
        }
    }
    Ok(paths.into())
}

/// Takes one group through a run. Returns its states and the number of paths that it finished.
fn advance(
    mut states: Tally,
    run: &[Step],
    held: &AtomicUsize,
    budget: &Budget,
) -> Result<(Tally, Count), GaveUp> {
    let mut meter = budget.meter();
    let mut finished = Count::ZERO;
    let mut positions: FxHashMap<State, u32> = FxHashMap::default();
    let mut next = Tally::new();
    for step in run {
        meter.spend(states.len() as u64)?;
        let room = MAX_STATES.saturating_sub(held.load(Relaxed));
        positions.clear();
        positions.reserve(2 * states.len());
        for (state, ways) in states.drain(..) {
            step.apply(state, |outcome| match outcome {
                Outcome::Path => finished += &ways,
                Outcome::Fragments(state) => {
                    let position = *positions.entry(state).or_insert(next.len() as u32);
                    match next.get_mut(position as usize) {
                        Some((_, sum)) => *sum += &ways,
                        None => next.push((state, ways.clone())),
                    }
                }
            });
            if next.len() > room {
                return Err(GaveUp::Memory);
            }
        }
        std::mem::swap(&mut states, &mut next);
    }
    held.fetch_add(states.len(), Relaxed);
    Ok((states, finished))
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
