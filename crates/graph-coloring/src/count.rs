//! The number of colourings, without listing them.
//!
//! A vertex whose d neighbours are all joined to each other has d colours closed, whatever they
//! are, so it is set aside as a factor. The parts that remain multiply. On each, two methods take
//! turns: a sweep, which suits a narrow graph, and the engine, which suits one with few colourings.
//!
//! ```text
//! 0 - 1    set aside       1   2   3   0
//! | \ |    neighbours      2   2   1   0
//! 3 - 2    of 4 colours    2 × 2 × 3 × 4 = 48 colourings
//! ```

use std::ops::ControlFlow;

use backtrack_core::{Budget, GaveUp, Graph, Search};
use num_bigint::BigUint;

use crate::Coloring;
use crate::peel::Peeled;
use crate::sweep::Sweep;

/// The engine gets one node for this many states of the sweep.
const STATES_PER_NODE: u64 = 64;

pub fn colorings(graph: &Graph, colors: usize, budget: &Budget) -> Result<BigUint, GaveUp> {
    let joined = |u: usize, v: usize| graph.neighbour_slice(u).binary_search(&(v as u32)).is_ok();
    let rest = Peeled::new(graph, &|rest, vertex| {
        let around = rest.neighbours(vertex);
        around.clone().all(|u| rest.degree(u) >= rest.degree(vertex))
            && around.clone().all(|u| around.clone().take_while(|&v| v < u).all(|v| joined(u, v)))
    });
    let mut removed_with_degree = vec![0; graph.vertex_count()];
    rest.removed.iter().for_each(|&vertex| removed_with_degree[rest.degree(vertex)] += 1);

    let mut total = BigUint::from(1u8);
    for (degree, &vertices) in removed_with_degree.iter().enumerate().filter(|(_, n)| **n > 0) {
        total *= BigUint::from(colors.saturating_sub(degree)).pow(vertices);
    }
    for part in rest.parts() {
        if total != BigUint::ZERO {
            total *= take_turns(&part.graph, colors, budget)?;
        }
    }
    Ok(total)
}

fn take_turns(graph: &Graph, colors: usize, budget: &Budget) -> Result<BigUint, GaveUp> {
    let mut sweep = Sweep::new(graph, colors);
    let mut search = Search::new(Coloring::unlabelled(graph, colors));
    // How many ways the engine has found to split the vertices into each number of groups.
    let mut splits = vec![0u64; colors.min(graph.vertex_count()) + 1];
    loop {
        let turn = sweep.as_ref().map_or(u64::MAX, |sweep| sweep.states() / STATES_PER_NODE);
        let record = |solved: &Coloring| {
            splits[solved.colors_used()] += 1;
            ControlFlow::<()>::Continue(())
        };
        let (searched, swept) = rayon::join(
            || search.visit_for(turn, budget, record),
            || sweep.as_mut().map_or(Ok(None), |sweep| sweep.advance(budget)),
        );
        if searched?.is_ready() {
            // The first group may have any colour, the second any other, and so on.
            let by_groups = splits.iter().enumerate().rev();
            return Ok(by_groups.fold(BigUint::ZERO, |more, (j, &ways)| more * (colors - j) + ways));
        }
        match swept {
            Ok(Some(count)) => return Ok(count),
            Ok(None) => {}
            Err(GaveUp::Memory) => sweep = None,
            Err(gave_up) => return Err(gave_up),
        }
    }
}
