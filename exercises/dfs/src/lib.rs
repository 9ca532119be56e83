//! Depth-first search. README.md states the problem, and `cargo test` checks your work.
//!
//! Keep the signatures as they are, and add any helpers that you like.

/// The vertices in the order that a recursive depth-first search from `start`
/// first reaches them, taking neighbours as they are listed. The graph may be
/// directed or not.
pub fn preorder(graph: &[Vec<usize>], start: usize) -> Vec<usize> {
    todo!("preorder({graph:?}, {start:?})")
}

/// The connected components of an undirected graph: the groups of vertices that
/// paths join. The groups, and the vertices in each, may come in any order.
pub fn components(graph: &[Vec<usize>]) -> Vec<Vec<usize>> {
    todo!("components({graph:?})")
}

/// Any cycle, as its vertices in walking order with none repeated, or `None` if
/// there is none. An undirected cycle has at least three vertices. A directed
/// one may have one or two.
pub fn find_cycle(graph: &[Vec<usize>], directed: bool) -> Option<Vec<usize>> {
    todo!("find_cycle({graph:?}, {directed:?})")
}
