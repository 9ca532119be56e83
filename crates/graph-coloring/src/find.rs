//! One colouring, or a proof that there is none.
//!
//! A vertex with fewer neighbours than there are colours can always be coloured last, so it is set
//! aside. On each part that remains, three methods take turns of growing length. The engine always
//! reaches an answer in the end; a large clique often says "none" sooner, and local search "yes".

use std::ops::ControlFlow;
use std::task::Poll;

use backtrack_core::{Budget, GaveUp, Graph, Problem, Search};

use crate::Coloring;
use crate::clique::Cliques;
use crate::peel::Peeled;
use crate::tabu::Tabu;

pub fn coloring(
    graph: &Graph,
    colors: usize,
    budget: &Budget,
) -> Result<Option<Vec<usize>>, GaveUp> {
    let rest = Peeled::new(graph, &|rest, vertex| rest.degree(vertex) < colors);
    let mut coloring = vec![usize::MAX; graph.vertex_count()];
    for part in rest.parts() {
        let Some(found) = take_turns(&part.graph, colors, budget)? else { return Ok(None) };
        part.vertices.iter().zip(found).for_each(|(&vertex, color)| coloring[vertex] = color);
    }

    // For each colour, the last vertex to find it on a neighbour.
    let mut closed_to = vec![usize::MAX; graph.vertex_count()];
    let mut meter = budget.meter();
    for &vertex in rest.removed.iter().rev() {
        meter.tick()?;
        for neighbour in graph.neighbours(vertex) {
            if let Some(closed) = closed_to.get_mut(coloring[neighbour]) {
                *closed = vertex;
            }
        }
        coloring[vertex] = closed_to.iter().take_while(|&&closed| closed == vertex).count();
    }
    Ok(Some(coloring))
}

fn take_turns(graph: &Graph, colors: usize, budget: &Budget) -> Result<Option<Vec<usize>>, GaveUp> {
    let mut search = Search::new(Coloring::unlabelled(graph, colors));
    let mut helpers = None;
    let mut turn = 2 * graph.vertex_count() as u64;
    loop {
        let first = |solved: &Coloring| ControlFlow::Break(solved.solution());
        if let Poll::Ready(answer) = search.visit_for(turn, budget, first)? {
            return Ok(answer);
        }
        let (cliques, tabu) =
            helpers.get_or_insert_with(|| (Cliques::new(graph), Tabu::new(graph, colors)));
        if cliques.find_larger_than(colors, turn / 16, budget)? {
            return Ok(None);
        }
        if let Some(found) = tabu.run(turn / 2, budget)? {
            return Ok(Some(found));
        }
        turn += turn / 2;
    }
}
