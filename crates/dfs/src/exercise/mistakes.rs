//! Diagnosis: imitate each classic mistake, or find what a wrong answer lacks.

use std::collections::VecDeque;

use backtrack_model::inputs::graphs::Lists;
use backtrack_model::task::rules::sole;

use super::input::{EitherKind, Rooted, packed};
use crate::{Dfs, Violation, reference};

pub fn in_preorder(Rooted { graph, start }: &Rooted, got: &[usize]) -> Option<&'static str> {
    let with_lists = |change: fn(&mut [usize])| {
        let mut graph = graph.clone();
        graph.iter_mut().for_each(|list| change(list));
        reference::preorder(&graph, *start) == got
    };
    let with_stack = marking_early(graph, *start, true) == got;
    sole([
        (
            with_lists(<[usize]>::reverse) || with_lists(<[usize]>::sort_unstable),
            "This is a depth-first order, but with the neighbours reversed or sorted. Take them as \
             they are listed, and remember that a stack gives things back last first.",
        ),
        (
            with_stack,
            "This is the order if a vertex is marked when it is first seen as a neighbour. \
             Recursion marks it only on entering it, so a deeper path may still get there first.",
        ),
        (
            !with_stack && marking_early(graph, *start, false) == got,
            "This is breadth-first order. Finish all that lies beyond one neighbour before you \
             turn to the next.",
        ),
        (
            got.len() > 1 && got.last() == Some(start),
            "The start comes last. Record a vertex on entering it, before its neighbours.",
        ),
    ])
}

/// The order of a search with a stack or queue that marks a vertex as it is added.
fn marking_early(graph: &Lists, start: usize, is_stack: bool) -> Vec<usize> {
    let mut seen = vec![false; graph.len()];
    seen[start] = true;
    let (mut waiting, mut order) = (VecDeque::from([start]), Vec::new());
    while let Some(vertex) = waiting.pop_front() {
        order.push(vertex);
        let new =
            graph[vertex].iter().copied().filter(|&next| !std::mem::replace(&mut seen[next], true));
        if is_stack {
            new.rev().for_each(|next| waiting.push_front(next))
        } else {
            waiting.extend(new)
        }
    }
    order
}

pub fn in_components(graph: &Lists, got: &[Vec<usize>]) -> Option<&'static str> {
    let lone =
        (0..graph.len()).filter(|&vertex| graph[vertex].is_empty()).map(|vertex| vec![vertex]);
    let with_lone: Vec<_> = got.iter().cloned().chain(lone).collect();
    let graph = packed(graph, false);
    if Dfs::new(&graph).verify_components(&with_lone).is_ok() {
        return Some(
            "Only the vertices with no neighbours are missing. Each is a component by itself.",
        );
    }
    match Dfs::new(&graph).verify_components(got) {
        Err(Violation::Missing(_)) => Some(
            "Some vertices are in no component. Start a new search from every vertex that no \
             earlier search has reached.",
        ),
        Err(Violation::Repeated(_)) => Some(
            "A vertex is listed twice. Keep one set of marks for all the searches, and list a \
             vertex only at the moment that you mark it.",
        ),
        _ => None,
    }
}

pub fn in_cycle(input: &EitherKind, exists: bool, got: &[usize]) -> Option<&'static str> {
    let graph = packed(&input.graph, input.directed);
    let dfs = Dfs::new(&graph);
    let is_cycle = |cycle: &[usize]| dfs.verify_cycle(cycle).is_ok();
    match dfs.verify_cycle(got).err()? {
        Violation::ThereAndBack(..) => Some(
            "An undirected edge is listed at both ends, so every vertex sees the one that it came \
             from. That step back is not a cycle.",
        ),
        Violation::Repeated(_) if got.first() == got.last() && is_cycle(&got[1..]) => {
            Some("This is a cycle, but with its first vertex repeated at the end. Leave that off.")
        }
        Violation::NoEdge(..) if input.directed && !exists => Some(
            "There is no cycle here. In a directed graph, meeting a visited vertex closes a cycle \
             only if that vertex is still on the current path.",
        ),
        Violation::NoEdge(_, to) => sole([
            (
                is_cycle(&got.iter().rev().copied().collect::<Vec<_>>()),
                "This is a cycle walked against its edges. If it is built backwards, reverse it.",
            ),
            (
                to == got[0]
                    && graph.neighbours(got[got.len() - 1]).any(|back| {
                        got.iter()
                            .position(|&vertex| vertex == back)
                            .is_some_and(|at| is_cycle(&got[at..]))
                    }),
                "This ends in a cycle, but begins with the path that led to it. Keep only the part \
                 from the vertex that was met again.",
            ),
        ]),
        _ => None,
    }
}

pub fn in_missed_cycle(EitherKind { graph, directed }: &EitherKind) -> Option<&'static str> {
    let mut reachable = vec![Vec::new(); graph.len()];
    for vertex in reference::preorder(graph, 0) {
        reachable[vertex].clone_from(&graph[vertex]);
    }
    match reference::find_cycle(&reachable, *directed) {
        None => Some("No cycle can be reached from vertex 0 here. Search from every vertex."),
        Some(cycle) => (cycle.len() < 3).then_some(
            "In a directed graph, a self-loop is a cycle, and so are two vertices that point at \
             each other.",
        ),
    }
}
