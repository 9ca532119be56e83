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

const EDGES_PER_SLICE: u64 = 1 << 24;
/// Rotations get this many steps for each node of the engine, as theirs are cheaper.
const ROTATIONS_PER_NODE: u64 = 8;
/// While counting, the engine gets one node for this many states of the sweep.
const STATES_PER_NODE: u64 = 64;
/// Subsets take over once the others have done a step for this many of them.
const SUBSETS_PER_STEP: u64 = 2;

pub fn first(root: Edges, budget: &Budget) -> Result<Option<Vec<usize>>, GaveUp> {
    let size = root.fragments.circuit.vertex_count() as u64;
    // One node may force every edge, so a large graph must look at the clock after only a few.
    let slice = (EDGES_PER_SLICE / (1 + root.fragments.circuit.ends.len() as u64)).max(1);
    let run = |search: &mut Search<Edges>, nodes: u64| {
        let first = |solved: &Edges| ControlFlow::Break(solved.solution());
        let mut slices = (0..nodes)
            .step_by(slice as usize)
            .map(|done| search.visit_for(slice.min(nodes - done), budget, first));
        slices.find(|outcome| *outcome != Ok(Poll::Pending)).unwrap_or(Ok(Poll::Pending))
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
        if !root.fragments.circuit.split
            && let Some(cycle) = rotations
                .get_or_insert_with(|| Rotations::new(&root.fragments))
                .run(ROTATIONS_PER_NODE * turn, budget)?
        {
            return Ok(Some(root.fragments.circuit.route(cycle)));
        }
        let restarts = (turn / size / 4).isqrt();
        for _ in 0..restarts {
            let mut fresh = Search::new(root.clone().reshuffled(rng.u32(..)));
            if let Poll::Ready(answer) = run(&mut fresh, turn / restarts / 2)? {
                return Ok(answer);
            }
        }
        let sweep = sweep.get_or_insert_with(|| Sweep::new(&root.fragments));
        if advance(sweep, turn, budget)? == Some(BigUint::ZERO) {
            return Ok(None);
        }
        turn += turn / 2;
    }
}

pub fn count(tour: &Tour, budget: &Budget) -> Result<BigUint, GaveUp> {
    let root = tour.edges();
    let (mut search, mut sweep) = (Search::new(root.clone()), Sweep::new(&root.fragments));
    // A state of the sweep has a successor for each pair of edges that a vertex may take.
    let density =
        root.fragments.circuit.ends.len().div_ceil(root.fragments.circuit.vertex_count()) as u64;
    let mut steps = 0;
    loop {
        let turn = sweep.as_ref().map_or(1024, Sweep::states);
        let nodes = if sweep.is_some() { turn / STATES_PER_NODE } else { turn };
        steps = turn.saturating_mul(density * density).saturating_add(steps);
        if subsets::work(tour).is_some_and(|subsets| steps > subsets / SUBSETS_PER_STEP) {
            drop(sweep);
            return subsets::count(tour, budget).map(BigUint::from);
        }
        let (searched, swept) = rayon::join(
            || search.visit_for(nodes, budget, |_| ControlFlow::<()>::Continue(())),
            || advance(&mut sweep, turn, budget),
        );
        if searched?.is_ready() {
            return Ok(search.stats().solutions.into());
        }
        if let Some(cycles) = swept? {
            return Ok(cycles << u8::from(root.fragments.circuit.reads_both_ways()));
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
