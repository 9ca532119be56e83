//! Where fresh graphs come from. All have their vertices and lists in a random order.

use super::{MAX_VERTICES, SCALE_VERTICES};
use crate::task::Dice;
use crate::task::graphs::{Lists, from_edges, layers, scrambled};

/// Half of the time small, since most mistakes need few vertices but the right ones.
pub fn size(dice: &mut Dice) -> usize {
    if dice.chance(50) { dice.large(15..=MAX_VERTICES) } else { dice.size(4..=14) }
}

/// Past the limit, but not too deep for the call stack.
pub fn larger_size(dice: &mut Dice) -> usize {
    dice.size(MAX_VERTICES / 2..=2 * MAX_VERTICES)
}

/// No cycle, or one edge more than that: exposes paths that meet taken for a cycle, a tail left on
/// a cycle, and a long one missed.
pub fn barely_cyclic(directed: bool, dice: &mut Dice) -> Lists {
    let n = size(dice);
    let (mut edges, reach) = (Vec::new(), dice.pick(&[1, 2, 3, n]));
    for vertex in 1..n {
        let parents =
            if directed && n < 20 { dice.size(1..=2) } else { usize::from(!dice.chance(100 / n)) };
        edges.extend((0..parents).map(|_| (vertex - dice.size(1..=vertex.min(reach)), vertex)));
    }
    if dice.chance(60) {
        let low = n - 3 - dice.large(0..=n - 3);
        edges.push((dice.large(low + 2..=n - 1), low));
    }
    scrambled(&from_edges(n, &edges, directed), dice)
}

/// A ring that is as deep from any start, and a few vertices apart from it.
pub fn long_ring(length: usize, directed: bool, dice: &mut Dice) -> Lists {
    let mut edges: Vec<_> = (0..length).map(|v| (v, (v + 1) % length)).collect();
    edges.extend((0..20).map(|_| (length + dice.below(40), length + dice.below(40))));
    scrambled(&from_edges(length + 40, &edges, directed), dice)
}

/// Large and random, so that the order is checked at scale too.
pub fn tangle(directed: bool, dice: &mut Dice) -> Lists {
    let n = SCALE_VERTICES / 5;
    let count = if directed { 4 * n } else { n / 2 };
    let edges: Vec<_> = (0..count).map(|_| (dice.below(n), dice.below(n))).collect();
    scrambled(&from_edges(n, &edges, directed), dice)
}

/// Shallow enough for recursion, but with countless paths.
pub fn many_paths(cyclic: bool, dice: &mut Dice) -> Lists {
    layers(100, SCALE_VERTICES / 100, cyclic, dice)
}

/// A bushy tree, with or without one more edge.
pub fn bush(cyclic: bool, dice: &mut Dice) -> Lists {
    let mut edges: Vec<_> =
        (1..SCALE_VERTICES).map(|vertex| (dice.below(vertex), vertex)).collect();
    edges.extend(cyclic.then_some((SCALE_VERTICES - 1, SCALE_VERTICES - 2)));
    scrambled(&from_edges(SCALE_VERTICES, &edges, false), dice)
}
