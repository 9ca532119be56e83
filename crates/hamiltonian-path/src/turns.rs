//! No one method suits every graph, so several take turns until one has the answer.
//!
//! | Method | Finds | Refutes and counts | Suits |
//! |---|---|---|---|
//! | deciding edges | yes | yes | sparse graphs, and those with few routes |
//! | the same, started afresh with other ties | yes | | graphs in which an early slip is costly |
//! | rotations | yes | | undirected graphs with many routes |
//! | a sweep | | yes | narrow graphs |
//! | subsets | | yes | small graphs |

use std::ops::ControlFlow;
use std::task::Poll;

use backtrack_core::{Budget, GaveUp, Problem, Search};
use num_bigint::BigUint;

use crate::rotate::Rotations;
use crate::sweep::Sweep;
use crate::{Edges, Tour, subsets};

/// While counting, the engine gets one node for this many states of the sweep.
const STATES_PER_NODE: u64 = 32;
/// Subsets take over once the others have done a step for this many of them.
const SUBSETS_PER_STEP: u64 = 32;

pub fn first(root: Edges, budget: &Budget) -> Result<Option<Vec<usize>>, GaveUp> {
    let size = root.circuit.vertex_count() as u64;
    let run = |search: &mut Search<Edges>, nodes| {
        search.visit_for(nodes, budget, |solved| ControlFlow::Break(solved.solution()))
    };
    let mut search = Search::new(root.clone());
    let (mut rotations, mut sweep) = (None, None);
    let mut rng = fastrand::Rng::with_seed(1);
    let mut turn = 2 * size;
    loop {
        if let Poll::Ready(answer) = run(&mut search, turn)? {
            return Ok(answer);
        }
        // A rotation would have to break the edge between the halves of a split vertex.
        if !root.circuit.split
            && let Some(cycle) =
                rotations.get_or_insert_with(|| Rotations::new(&root)).run(turn, budget)?
        {
            return Ok(Some(root.circuit.route(cycle)));
        }
        let restarts = (turn / size / 4).isqrt();
        for _ in 0..restarts {
            let mut fresh = Search::new(root.clone().reshuffled(rng.u32(..)));
            if let Poll::Ready(answer) = run(&mut fresh, turn / restarts / 2)? {
                return Ok(answer);
            }
        }
        let sweep = sweep.get_or_insert_with(|| Sweep::new(&root));
        if advance(sweep, turn, budget)? == Some(BigUint::ZERO) {
            return Ok(None);
        }
        turn += turn / 2;
    }
}

pub fn count(tour: &Tour, budget: &Budget) -> Result<BigUint, GaveUp> {
    let root = tour.edges();
    let (mut search, mut sweep) = (Search::new(root.clone()), Sweep::new(&root));
    let mut steps = 0;
    loop {
        let turn = sweep.as_ref().map_or(1024, Sweep::states);
        let nodes = if sweep.is_some() { turn / STATES_PER_NODE } else { turn };
        if search.visit_for(nodes, budget, |_| ControlFlow::<()>::Continue(()))?.is_ready() {
            return Ok(search.stats().solutions.into());
        }
        if let Some(cycles) = advance(&mut sweep, turn, budget)? {
            return Ok(cycles << u8::from(root.circuit.reads_both_ways()));
        }
        steps += turn;
        if subsets::work(tour).is_some_and(|subsets| steps > subsets / SUBSETS_PER_STEP) {
            drop(sweep);
            return subsets::count(tour, budget).map(BigUint::from);
        }
    }
}

/// Gives the sweep a turn of at most `states` states. One that ends or runs out of memory is dropped.
fn advance(
    sweep: &mut Option<Sweep>,
    mut states: u64,
    budget: &Budget,
) -> Result<Option<BigUint>, GaveUp> {
    while let Some(running) = sweep
        && let Some(left) = states.checked_sub(running.states())
    {
        states = left;
        match running.advance(budget) {
            Ok(None) => {}
            Err(GaveUp::Memory) => *sweep = None,
            ended => {
                *sweep = None;
                return ended;
            }
        }
    }
    Ok(None)
}
