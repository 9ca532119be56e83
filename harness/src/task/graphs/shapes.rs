//! The standard shapes of graph, at any size. Chance alone would never draw a ring or a star.

use super::{Edges, Kind, Lists, from_edges, renamed};
use crate::task::Dice;

const SHAPES: [fn(usize, &mut Dice) -> Edges; 12] =
    [path, ring, hubs, parts, lattice, tree, regular, regular, band, sparse, sparse, any_density];

/// A graph on `n` vertices: a standard shape or two, perhaps with an edge or two more or fewer.
pub fn shaped(n: usize, kind: Kind, dice: &mut Dice) -> Lists {
    let mut edges = edges(n, dice);
    edges.retain(|(u, v)| u != v);
    if kind == Kind::Acyclic {
        let rank = if dice.chance(70) { (0..n).collect() } else { dice.shuffled(0..n) };
        edges
            .iter_mut()
            .for_each(|(u, v)| (*u, *v) = (rank[*u].min(rank[*v]), rank[*u].max(rank[*v])));
    }
    for _ in 0..dice.pick(&[0, 0, 0, 1, 1, 2]) {
        let (u, v) = (dice.below(n), dice.below(n));
        match kind {
            _ if dice.chance(40) && !edges.is_empty() => {
                edges.swap_remove(dice.below(edges.len()));
            }
            Kind::Acyclic => edges.extend((u < v).then_some((u, v))),
            _ => edges.push((u, v)),
        }
    }
    if kind == Kind::Directed {
        let (turned, two_way) = (dice.pick(&[0, 0, 10, 50, 100]), dice.pick(&[0, 0, 0, 20, 60]));
        for (u, v) in std::mem::take(&mut edges) {
            let (u, v) = if dice.chance(turned) { (v, u) } else { (u, v) };
            edges.push((u, v));
            edges.extend(dice.chance(two_way).then_some((v, u)));
        }
    }
    numbered(&from_edges(n, &edges, kind != Kind::Undirected), dice)
}

/// A path, a ring, a star, no edges, all edges, and all but those of one leaf, on `n` vertices. Each
/// is numbered at random, backwards and forwards. If they are directed, only the ring has a cycle.
pub fn plainest(n: usize, directed: bool, dice: &mut Dice) -> Vec<Lists> {
    let (ring, star) = ((0..n).map(|v| (v, (v + 1) % n)), (1..n).map(|v| (0, v)));
    let with_leaf = pairs(n - 1).chain([(0, n - 1)]);
    let mut graphs = Vec::new();
    for edges in [
        path(n, dice),
        ring.collect(),
        star.collect(),
        Vec::new(),
        pairs(n).collect(),
        with_leaf.collect(),
    ] {
        let numberings = [dice.shuffled(0..n), (0..n).rev().collect(), (0..n).collect()];
        graphs.extend(
            numberings.map(|labels| renamed(&from_edges(n, &edges, directed), &labels, dice)),
        );
    }
    graphs
}

/// The graph with its vertices and lists mostly in a random order, but also in the orders that are
/// worst for a method that sweeps over them.
fn numbered(graph: &Lists, dice: &mut Dice) -> Lists {
    let n = graph.len();
    let labels = match dice.below(10) {
        0 => (0..n).collect(),
        1 => (0..n).rev().collect(),
        2 => (0..n).map(|v| if v % 2 == 0 { v / 2 } else { n - 1 - v / 2 }).collect(),
        3 => (0..n).map(|v| (n - v) % n).collect(),
        _ => dice.shuffled(0..n),
    };
    let mut graph = renamed(graph, &labels, dice);
    if dice.chance(20) {
        graph.iter_mut().for_each(|list| list.sort_unstable());
    }
    graph
}

fn edges(n: usize, dice: &mut Dice) -> Edges {
    if n < 4 || dice.chance(65) { dice.pick(&SHAPES)(n, dice) } else { joined(n, dice) }
}

/// Two shapes, which may be twins. They stay apart, share a vertex, or have a bridge or two.
fn joined(all: usize, dice: &mut Dice) -> Edges {
    // The last vertex may be kept for the middle of a bridge.
    let n = all - usize::from(dice.chance(25));
    let twins = dice.chance(25);
    let left = if twins { n / 2 } else { dice.size(1..=n - 1) };
    let first = left - dice.pick(&[0, 0, 1]);
    let mut joined = edges(left, dice);
    let right = if twins { joined.clone() } else { edges(n - first, dice) };
    joined.extend(right.iter().map(|(u, v)| (first + u, first + v)));
    if n < all {
        joined.extend([(dice.below(left), n), (n, dice.size(left..=n - 1))]);
    }
    let bridges = dice.pick(&[0, 0, 1, 1, 2]);
    joined.extend((0..bridges).map(|_| (dice.below(left), dice.size(left..=n - 1))));
    joined
}

/// Every two of `n` vertices, the lower first.
pub fn pairs(n: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..n).flat_map(|v| (0..v).map(move |u| (u, v)))
}

fn path(n: usize, _: &mut Dice) -> Edges {
    (1..n).map(|v| (v - 1, v)).collect()
}

/// A ring, perhaps with every chord of one length too.
fn ring(n: usize, dice: &mut Dice) -> Edges {
    let chord = if dice.chance(60) { 1 } else { dice.size(1..=n) };
    (0..n).flat_map(|v| [(v, (v + 1) % n), (v, (v + chord) % n)]).collect()
}

/// A star, a fan, a wheel or a windmill, with one hub or two.
fn hubs(n: usize, dice: &mut Dice) -> Edges {
    let (hubs, stride) = (dice.pick(&[1, 1, 2]), dice.pick(&[n, 1, 1, 2]));
    let spokes = (0..hubs).flat_map(|hub| (hubs..n).map(move |v| (hub, v)));
    let rim = (hubs..n - 1).step_by(stride).map(|v| (v, v + 1));
    spokes.chain(rim).chain((n > hubs && dice.chance(50)).then_some((n - 1, hubs))).collect()
}

/// Parts with no edges inside them. Either all parts are joined, or each to the next.
fn parts(n: usize, dice: &mut Dice) -> Edges {
    let (width, in_layers) = (dice.size(1..=n.div_ceil(2)), n > 16 || dice.chance(50));
    let (width, percent) =
        (if in_layers { width.min(4) } else { width }, dice.pick(&[100, 100, 70]));
    let joined = |gap| gap == 1 || gap > 1 && !in_layers;
    pairs(n).filter(|(u, v)| joined(v / width - u / width) && dice.chance(percent)).collect()
}

/// A ladder or a grid.
fn lattice(n: usize, dice: &mut Dice) -> Edges {
    let cols = dice.size(2..=n.isqrt() + 1);
    let across = (1..n).filter(|v| v % cols > 0).map(|v| (v - 1, v));
    across.chain((cols..n).map(|v| (v - cols, v))).collect()
}

/// A full tree, a deep one or a bushy one.
fn tree(n: usize, dice: &mut Dice) -> Edges {
    let (children, reach) = (dice.pick(&[0, 0, 0, 2, 3]), dice.pick(&[2, 3, n]));
    let mut parent =
        |v: usize| (v - 1).checked_div(children).unwrap_or_else(|| v - dice.size(1..=v.min(reach)));
    (1..n).map(|v| (parent(v), v)).collect()
}

/// Nearly all degrees are equal, so that they give no clue.
pub(super) fn regular(n: usize, dice: &mut Dice) -> Edges {
    let (mut room, mut edges) = (vec![dice.size(2..=5); n], Vec::new());
    for _ in 0..12 * n {
        let (u, v) = (dice.below(n), dice.below(n));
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
fn band(n: usize, dice: &mut Dice) -> Edges {
    let (width, percent) = (dice.pick(&[2, 2, 3, 4, n]), dice.pick(&[100, 100, 75]));
    pairs(n).filter(|(u, v)| v - u <= width && dice.chance(percent)).collect()
}

fn sparse(n: usize, dice: &mut Dice) -> Edges {
    (0..dice.size(n / 3..=2 * n)).map(|_| (dice.below(n), dice.below(n))).collect()
}

fn any_density(n: usize, dice: &mut Dice) -> Edges {
    let percent = dice.below(if n > 16 { 20 } else { 100 });
    pairs(n).filter(|_| dice.chance(percent)).collect()
}
