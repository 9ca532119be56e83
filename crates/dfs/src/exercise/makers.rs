//! Where fresh graphs come from. All have their vertices and lists in a random order.

use backtrack_model::inputs::SeededRng;
use backtrack_model::inputs::graphs::{Lists, from_edges, layers, scrambled};

use super::{MAX_VERTICES, SCALE_VERTICES};

/// Half of the time small, since most mistakes need few vertices but the right ones.
pub fn size(rng: &mut SeededRng) -> usize {
    if rng.chance(50) { rng.large(15..=MAX_VERTICES) } else { rng.size(4..=14) }
}

/// Past the limit, but not too deep for the call stack.
pub fn larger_size(rng: &mut SeededRng) -> usize {
    rng.size(MAX_VERTICES / 2..=2 * MAX_VERTICES)
}

/// No cycle, or one edge more than that: exposes paths that meet taken for a cycle, a tail left on
/// a cycle, and a long one missed.
pub fn barely_cyclic(directed: bool, rng: &mut SeededRng) -> Lists {
    let n = size(rng);
    let (mut edges, reach) = (Vec::new(), rng.pick(&[1, 2, 3, n]));
    for vertex in 1..n {
        let parents =
            if directed && n < 20 { rng.size(1..=2) } else { usize::from(!rng.chance(100 / n)) };
        edges.extend((0..parents).map(|_| (vertex - rng.size(1..=vertex.min(reach)), vertex)));
    }
    if rng.chance(60) {
        let low = n - 3 - rng.large(0..=n - 3);
        edges.push((rng.large(low + 2..=n - 1), low));
    }
    scrambled(&from_edges(n, &edges, directed), rng)
}

/// A ring that is as deep from any start, and a few vertices apart from it.
pub fn long_ring(length: usize, directed: bool, rng: &mut SeededRng) -> Lists {
    let mut edges: Vec<_> = (0..length).map(|v| (v, (v + 1) % length)).collect();
    edges.extend((0..20).map(|_| (length + rng.below(40), length + rng.below(40))));
    scrambled(&from_edges(length + 40, &edges, directed), rng)
}

/// Large and random, so that the order is checked at scale too.
pub fn tangle(directed: bool, rng: &mut SeededRng) -> Lists {
    let n = SCALE_VERTICES / 5;
    let count = if directed { 4 * n } else { n / 2 };
    let edges: Vec<_> = (0..count).map(|_| (rng.below(n), rng.below(n))).collect();
    scrambled(&from_edges(n, &edges, directed), rng)
}

/// Shallow enough for recursion, but with countless paths.
pub fn many_paths(cyclic: bool, rng: &mut SeededRng) -> Lists {
    layers(100, SCALE_VERTICES / 100, cyclic, rng)
}

/// A bushy tree, with or without one more edge.
pub fn bush(cyclic: bool, rng: &mut SeededRng) -> Lists {
    let mut edges: Vec<_> = (1..SCALE_VERTICES).map(|vertex| (rng.below(vertex), vertex)).collect();
    edges.extend(cyclic.then_some((SCALE_VERTICES - 1, SCALE_VERTICES - 2)));
    scrambled(&from_edges(SCALE_VERTICES, &edges, false), rng)
}
