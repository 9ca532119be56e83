//! The steps that a route could take, given the overall form of the graph.
//!
//! A search would need exponential time to discover these rules. For a path, the steps include
//! those to and from the hub, which is numbered after the last vertex.
//!
//! ```text
//! a and b are each joined to x, y and z. Every path is like x a y b z, so only
//! x, y and z are joined to the hub. For a cycle, no step is possible.
//! ```

use backtrack_core::Graph;

use crate::Shape;

/// Where every edge joins one of two sides to the other, a route changes sides at each step. Only
/// a path can then fit in one vertex more, by starting and ending on the larger side.
pub fn possible_edges(graph: &Graph, shape: Shape) -> Vec<(usize, usize)> {
    let n = graph.vertex_count();
    let edges = graph.arcs().filter(|(u, v)| u < v);
    match (shape, larger_side(graph)) {
        (Shape::Cycle, None) => edges.collect(),
        (Shape::Path, None) => edges.chain((0..n).map(|end| (end, n))).collect(),
        (Shape::Path, Some(side)) if 2 * side.len() == n + 1 => {
            edges.chain(side.into_iter().map(|end| (end, n))).collect()
        }
        _ => Vec::new(),
    }
}

/// A route never returns to a strongly connected part that it has left, so it takes them in order.
pub fn possible_arcs(graph: &Graph, shape: Shape) -> Vec<(usize, usize)> {
    let (n, (part, parts)) = (graph.vertex_count(), strong_parts(graph));
    let mut steps: Vec<_> = graph.arcs().filter(|&(u, v)| part[v] <= part[u] + 1).collect();
    match shape {
        Shape::Cycle if parts > 1 => steps.clear(),
        Shape::Cycle => {}
        Shape::Path => {
            steps.extend((0..n).filter(|&first| part[first] == 0).map(|first| (n, first)));
            steps.extend((0..n).filter(|&last| part[last] == parts - 1).map(|last| (last, n)));
        }
    }
    steps
}

/// If every edge joins one of two sides to the other, and one side holds over half of the
/// vertices, that side.
fn larger_side(graph: &Graph) -> Option<Vec<usize>> {
    let n = graph.vertex_count();
    let (mut sides, mut pending) = (vec![None; n], vec![0]);
    sides[0] = Some(false);
    while let Some(vertex) = pending.pop() {
        for next in graph.neighbours(vertex) {
            if sides[next] == sides[vertex] {
                return None;
            }
            if sides[next].is_none() {
                sides[next] = sides[vertex].map(|side| !side);
                pending.push(next);
            }
        }
    }
    let members = |side| (0..n).filter(|&vertex| sides[vertex] == Some(side)).collect::<Vec<_>>();
    [false, true].into_iter().map(members).find(|side| 2 * side.len() > n)
}

/// The strongly connected part of each vertex, numbered so that no arc leads to an earlier part,
/// and the number of parts. This is Kosaraju's method.
fn strong_parts(graph: &Graph) -> (Vec<usize>, usize) {
    let n = graph.vertex_count();
    let (mut seen, mut finished, mut stack) = (vec![false; n], Vec::new(), Vec::new());
    for root in 0..n {
        let mut next = Some(root).filter(|&root| !seen[root]);
        while next.is_some() || !stack.is_empty() {
            if let Some(vertex) = next {
                seen[vertex] = true;
                stack.push((vertex, graph.neighbours(vertex)));
            } else {
                finished.extend(stack.pop().map(|(vertex, _)| vertex));
            }
            next = stack.last_mut().and_then(|(_, untried)| untried.find(|&to| !seen[to]));
        }
    }

    let reversed: Vec<_> = graph.arcs().map(|(from, to)| (to, from)).collect();
    let reversed = Graph::directed(n, &reversed).expect("it is no larger than the graph");
    let (mut part, mut parts) = (vec![usize::MAX; n], 0);
    for root in finished.into_iter().rev() {
        let mut pending = vec![root];
        while let Some(vertex) = pending.pop() {
            if part[vertex] == usize::MAX {
                part[vertex] = parts;
                pending.extend(reversed.neighbours(vertex));
            }
        }
        parts += usize::from(part[root] == parts);
    }
    (part, parts)
}
