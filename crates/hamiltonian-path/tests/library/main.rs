//! The library against the model answer, and both against published values.

mod agreement;
mod published;

use backtrack_core::Graph;

/// The graph on `0..n` in which `u < v` are neighbours if `joined(u, v)`.
fn graph(n: usize, joined: impl Fn(usize, usize) -> bool) -> Graph {
    let edges: Vec<_> =
        (0..n * n).map(|i| (i / n, i % n)).filter(|&(u, v)| u < v && joined(u, v)).collect();
    Graph::undirected(n, &edges).unwrap()
}
