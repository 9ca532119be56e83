//! One graph of each shape: every graph of a size, but for the numbering of its vertices.

use std::hash::BuildHasher;

use backtrack_core::Bits;
use rustc_hash::{FxBuildHasher, FxHashSet};

use super::{EdgeKind, Lists, from_edges, scrambled, shapes};
use crate::inputs::SeededRng;

/// A row has a bit for each vertex.
const MAX_VERTICES: usize = u8::BITS as usize;

/// Bit `v` of entry `u` is the edge from `u` to `v`.
type Rows = [u8; MAX_VERTICES];

/// Every shape of graph on `n` vertices with no loops, each under a numbering of its own.
pub fn every_shape(n: usize, kind: EdgeKind) -> Vec<Lists> {
    let mut shapes = vec![Rows::default()];
    // Every shape is a smaller one with a vertex added. An acyclic one has a vertex with no way in.
    for new in 1..n {
        let (mut seen, mut grown) = (FxHashSet::default(), Vec::new());
        for (shape, out) in
            shapes.iter().flat_map(|shape| (0..1 << new).map(move |out| (shape, out)))
        {
            let ways_in = match kind {
                EdgeKind::Undirected => out..out + 1,
                EdgeKind::Directed => 0..1 << new,
                EdgeKind::Acyclic => 0..1,
            };
            for into in ways_in {
                let mut rows = *shape;
                rows[new] = out;
                Bits(into.into()).for_each(|from| rows[from] |= 1 << new);
                grown.extend(seen.insert(signature(&rows[..=new])).then_some(rows));
            }
        }
        shapes = grown;
    }
    let mut rng = SeededRng::new(0, "every shape");
    let lists =
        |rows: &Rows| rows[..n].iter().map(|&row| Bits(row.into()).collect()).collect::<Lists>();
    shapes.iter().map(|rows| scrambled(&lists(rows), &mut rng)).collect()
}

/// Many shapes on `n` vertices whose degrees are all equal, and that yet need not be symmetric.
pub fn regular_shapes(n: usize, rng: &mut SeededRng) -> Vec<Lists> {
    let mut seen = FxHashSet::default();
    let is_new = |graph: &Lists| {
        let rows = Vec::from_iter(graph.iter().map(|list| list.iter().map(|to| 1 << to).sum()));
        graph.iter().all(|list| list.len() == graph[0].len()) && seen.insert(signature(&rows))
    };
    (0..300).map(|_| from_edges(n, &shapes::regular(n, rng), false)).filter(is_new).collect()
}

/// A number that renumbering never changes. Each vertex is described by its neighbours, then by
/// theirs, and so on, with each edge marked by the neighbours that its ends share.
fn signature(rows: &[u8]) -> u64 {
    let mut marks = [0u64; MAX_VERTICES];
    for _ in 0..3 {
        let before = marks;
        for (from, &row) in rows.iter().enumerate() {
            for to in Bits(row.into()) {
                let edge =
                    (before[from], before[to], (row & rows[to]).count_ones(), rows[to] >> from & 1);
                let mixed = FxBuildHasher.hash_one(edge);
                let mixed = (mixed ^ mixed >> 29 ^ 1).wrapping_mul(mixed | 3);
                marks[from] = marks[from].wrapping_add(mixed);
                marks[to] = marks[to].wrapping_add(mixed.rotate_left(17));
            }
        }
    }
    marks.iter().fold(0, |sum, mark| sum.wrapping_add(mark.wrapping_mul(mark.rotate_left(31))))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// OEIS A000088, A000273 and A003087.
    #[test]
    fn the_numbers_of_shapes_are_the_published_ones() {
        let counts = |kind, most| Vec::from_iter((1..=most).map(|n| every_shape(n, kind).len()));
        assert_eq!(counts(EdgeKind::Undirected, 7), [1, 2, 4, 11, 34, 156, 1044]);
        assert_eq!(counts(EdgeKind::Directed, 4), [1, 3, 16, 218]);
        assert_eq!(counts(EdgeKind::Acyclic, 5), [1, 2, 6, 31, 302]);
    }
}
