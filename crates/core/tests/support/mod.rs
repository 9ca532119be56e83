//! What the tests of every library share. Each includes this file by its path.
#![allow(dead_code, reason = "no library needs all of it")]

use std::fmt::Debug;
use std::ops::{ControlFlow, RangeInclusive};

use backtrack_core::{Budget, Graph};
use proptest::collection::vec;
pub use proptest::prelude::*;

/// So many cases, and the same ones on every run.
pub fn config(cases: u32) -> ProptestConfig {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..Default::default() }
}

pub fn unlimited() -> Budget {
    Budget::unlimited()
}

pub fn nodes(limit: u64) -> Budget {
    Budget::unlimited().with_nodes(limit)
}

/// Checks `term(n)` against published terms, the first of which is for n = `first`.
pub fn check_terms<T: PartialEq + Debug>(first: usize, published: &[T], term: impl Fn(usize) -> T) {
    for (n, expected) in (first..).zip(published) {
        assert_eq!(&term(n), expected, "n = {n}");
    }
}

pub fn sorted<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut items = Vec::from_iter(items);
    items.sort();
    items
}

/// A visitor that copies all that it is shown into `seen`.
pub fn keep<T: Clone>(seen: &mut Vec<Vec<T>>) -> impl FnMut(&[T]) -> ControlFlow<()> {
    |solution| {
        seen.push(solution.to_vec());
        ControlFlow::Continue(())
    }
}

pub fn strings(alphabet: &str, lengths: RangeInclusive<usize>) -> BoxedStrategy<String> {
    let letter = prop::sample::select(Vec::from_iter(alphabet.chars()));
    vec(letter, lengths).prop_map(String::from_iter).boxed()
}

/// The graph on `0..n` in which `u < v` are neighbours if `joined(u, v)`.
pub fn graph(n: usize, joined: impl Fn(usize, usize) -> bool) -> Graph {
    let pairs = (0..n).flat_map(|u| (u + 1..n).map(move |v| (u, v)));
    Graph::undirected(n, &Vec::from_iter(pairs.filter(|&(u, v)| joined(u, v)))).unwrap()
}

/// The squares of a board, joined when they are so many rows and columns apart.
pub fn board_graph(rows: usize, cols: usize, joined: impl Fn(usize, usize) -> bool) -> Graph {
    graph(rows * cols, |u, v| joined(v / cols - u / cols, (v % cols).abs_diff(u % cols)))
}

pub fn grid_graph(rows: usize, cols: usize) -> Graph {
    board_graph(rows, cols, |down, across| down + across == 1)
}

pub fn hypercube(dimensions: usize) -> Graph {
    graph(1 << dimensions, |u, v| (u ^ v).is_power_of_two())
}

/// Neighbour lists on up to `most` vertices, from empty to complete. Only directed ones have loops.
pub fn neighbour_lists(most: usize, directed: bool) -> impl Strategy<Value = Vec<Vec<usize>>> {
    (1..=most, any::<u8>(), vec(any::<u8>(), most * most)).prop_map(move |(n, density, dice)| {
        let joined = |u: usize, v: usize| match directed {
            true => dice[u * n + v] < density,
            false => u != v && dice[u.min(v) * n + u.max(v)] < density,
        };
        (0..n).map(|u| (0..n).filter(|&v| joined(u, v)).collect()).collect()
    })
}
