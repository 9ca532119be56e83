//! The standard shapes of graph, at any size. Chance alone would never draw a ring or a star.

use super::{EdgeKind, Edges, Lists, from_edges, renamed};
use crate::inputs::SeededRng;

const SHAPES: [fn(usize, &mut SeededRng) -> Edges; 12] =
    [path, ring, hubs, parts, lattice, tree, regular, regular, band, sparse, sparse, any_density];

/// A graph on `n` vertices: a standard shape or two, perhaps with an edge or two more or fewer.
pub fn shaped(n: usize, kind: EdgeKind, rng: &mut SeededRng) -> Lists {
    let mut edges = edges(n, rng);
    edges.retain(|(u, v)| u != v);
    if kind == EdgeKind::Acyclic {
        let rank = if rng.chance(70) { (0..n).collect() } else { rng.shuffled(0..n) };
        edges
            .iter_mut()
            .for_each(|(u, v)| (*u, *v) = (rank[*u].min(rank[*v]), rank[*u].max(rank[*v])));
    }
    for _ in 0..rng.pick(&[0, 0, 0, 1, 1, 2]) {
        let (u, v) = (rng.below(n), rng.below(n));
        match kind {
            _ if rng.chance(40) && !edges.is_empty() => {
                edges.swap_remove(rng.below(edges.len()));
            }
            EdgeKind::Acyclic => edges.extend((u < v).then_some((u, v))),
            _ => edges.push((u, v)),
        }
    }
    if kind == EdgeKind::Directed {
        let (turned, two_way) = (rng.pick(&[0, 0, 10, 50, 100]), rng.pick(&[0, 0, 0, 20, 60]));
        for (u, v) in std::mem::take(&mut edges) {
            let (u, v) = if rng.chance(turned) { (v, u) } else { (u, v) };
            edges.push((u, v));
            edges.extend(rng.chance(two_way).then_some((v, u)));
        }
    }
    numbered(&from_edges(n, &edges, kind != EdgeKind::Undirected), rng)
}

/// A path, a ring, a star, no edges, all edges, and all but those of one leaf, on `n` vertices. Each
/// is numbered at random, backwards and forwards. If they are directed, only the ring has a cycle.
pub fn plainest(n: usize, directed: bool, rng: &mut SeededRng) -> Vec<Lists> {
    let (ring, star) = ((0..n).map(|v| (v, (v + 1) % n)), (1..n).map(|v| (0, v)));
    let with_leaf = pairs(n - 1).chain([(0, n - 1)]);
    let mut graphs = Vec::new();
    for edges in [
        path(n, rng),
        ring.collect(),
        star.collect(),
        Vec::new(),
        pairs(n).collect(),
        with_leaf.collect(),
    ] {
        let numberings = [rng.shuffled(0..n), (0..n).rev().collect(), (0..n).collect()];
        graphs.extend(
            numberings.map(|labels| renamed(&from_edges(n, &edges, directed), &labels, rng)),
        );
    }
    graphs
}

/// The graph with its vertices and lists mostly in a random order, but also in the orders that are
/// worst for a method that sweeps over them.
fn numbered(graph: &Lists, rng: &mut SeededRng) -> Lists {
    let n = graph.len();
    let labels = match rng.below(10) {
        0 => (0..n).collect(),
        1 => (0..n).rev().collect(),
        2 => (0..n).map(|v| if v % 2 == 0 { v / 2 } else { n - 1 - v / 2 }).collect(),
        3 => (0..n).map(|v| (n - v) % n).collect(),
        _ => rng.shuffled(0..n),
    };
    let mut graph = renamed(graph, &labels, rng);
    if rng.chance(20) {
        graph.iter_mut().for_each(|list| list.sort_unstable());
    }
    graph
}

fn edges(n: usize, rng: &mut SeededRng) -> Edges {
    if n < 4 || rng.chance(65) { rng.pick(&SHAPES)(n, rng) } else { joined(n, rng) }
}

/// Two shapes, which may be twins. They stay apart, share a vertex, or have a bridge or two.
fn joined(all: usize, rng: &mut SeededRng) -> Edges {
    // The last vertex may be kept for the middle of a bridge.
    let n = all - usize::from(rng.chance(25));
    let twins = rng.chance(25);
    let left = if twins { n / 2 } else { rng.size(1..=n - 1) };
    let first = left - rng.pick(&[0, 0, 1]);
    let mut joined = edges(left, rng);
    let right = if twins { joined.clone() } else { edges(n - first, rng) };
    joined.extend(right.iter().map(|(u, v)| (first + u, first + v)));
    if n < all {
        joined.extend([(rng.below(left), n), (n, rng.size(left..=n - 1))]);
    }
    let bridges = rng.pick(&[0, 0, 1, 1, 2]);
    joined.extend((0..bridges).map(|_| (rng.below(left), rng.size(left..=n - 1))));
    joined
}

/// Every two of `n` vertices, the lower first.
pub fn pairs(n: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..n).flat_map(|v| (0..v).map(move |u| (u, v)))
}

fn path(n: usize, _: &mut SeededRng) -> Edges {
    (1..n).map(|v| (v - 1, v)).collect()
}

/// A ring, perhaps with every chord of one length too.
fn ring(n: usize, rng: &mut SeededRng) -> Edges {
    let chord = if rng.chance(60) { 1 } else { rng.size(1..=n) };
    (0..n).flat_map(|v| [(v, (v + 1) % n), (v, (v + chord) % n)]).collect()
}

/// A star, a fan, a wheel or a windmill, with one hub or two.
fn hubs(n: usize, rng: &mut SeededRng) -> Edges {
    let (hubs, stride) = (rng.pick(&[1, 1, 2]), rng.pick(&[n, 1, 1, 2]));
    let spokes = (0..hubs).flat_map(|hub| (hubs..n).map(move |v| (hub, v)));
    let rim = (hubs..n - 1).step_by(stride).map(|v| (v, v + 1));
    spokes.chain(rim).chain((n > hubs && rng.chance(50)).then_some((n - 1, hubs))).collect()
}

/// Parts with no edges inside them. Either all parts are joined, or each to the next.
fn parts(n: usize, rng: &mut SeededRng) -> Edges {
    let (width, in_layers) = (rng.size(1..=n.div_ceil(2)), n > 16 || rng.chance(50));
    let (width, percent) =
        (if in_layers { width.min(4) } else { width }, rng.pick(&[100, 100, 70]));
    let joined = |gap| gap == 1 || gap > 1 && !in_layers;
    pairs(n).filter(|(u, v)| joined(v / width - u / width) && rng.chance(percent)).collect()
}

/// A ladder or a grid.
fn lattice(n: usize, rng: &mut SeededRng) -> Edges {
    let cols = rng.size(2..=n.isqrt() + 1);
    let across = (1..n).filter(|v| v % cols > 0).map(|v| (v - 1, v));
    across.chain((cols..n).map(|v| (v - cols, v))).collect()
}

/// A full tree, a deep one or a bushy one.
fn tree(n: usize, rng: &mut SeededRng) -> Edges {
    let (children, reach) = (rng.pick(&[0, 0, 0, 2, 3]), rng.pick(&[2, 3, n]));
    let mut parent =
        |v: usize| (v - 1).checked_div(children).unwrap_or_else(|| v - rng.size(1..=v.min(reach)));
    (1..n).map(|v| (parent(v), v)).collect()
}

/// Nearly all degrees are equal, so that they give no clue.
pub(super) fn regular(n: usize, rng: &mut SeededRng) -> Edges {
    let (mut room, mut edges) = (vec![rng.size(2..=5); n], Vec::new());
    for _ in 0..12 * n {
        let (u, v) = (rng.below(n), rng.below(n));
        if u != v && room[u].min(room[v]) > 0 && !edges.iter().any(|&e| e == (u, v) || e == (v, u))
        {
            edges.push((u, v));
            room[u] -= 1;
            room[v] -= 1;
        }
    }
    edges
}

/// Each vertex is joined to the next few, or to all: a strip of triangles, or a complete graph.
fn band(n: usize, rng: &mut SeededRng) -> Edges {
    let (width, percent) = (rng.pick(&[2, 2, 3, 4, n]), rng.pick(&[100, 100, 75]));
    pairs(n).filter(|(u, v)| v - u <= width && rng.chance(percent)).collect()
}

fn sparse(n: usize, rng: &mut SeededRng) -> Edges {
    (0..rng.size(n / 3..=2 * n)).map(|_| (rng.below(n), rng.below(n))).collect()
}

fn any_density(n: usize, rng: &mut SeededRng) -> Edges {
    let percent = rng.below(if n > 16 { 20 } else { 100 });
    pairs(n).filter(|_| rng.chance(percent)).collect()
}
