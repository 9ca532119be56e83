//! The library against the model answer, and both against published values.

mod published;
#[path = "../../../core/tests/support/mod.rs"]
mod support;

use backtrack_core::{GaveUp, Graph};
use backtrack_graph_coloring::{Map, MapError, reference};
use support::*;

fn map(lists: &[Vec<usize>], colors: usize) -> Map {
    Map::new(&Graph::from_lists(lists, false).unwrap(), colors).unwrap()
}

proptest! {
    #![proptest_config(config(256))]

    #[test]
    fn both_list_the_same_colorings(lists in neighbour_lists(7, false), k in 0..5usize) {
        prop_assert_eq!(sorted(map(&lists, k).all()), sorted(reference::find_all(&lists, k)));
    }

    #[test]
    fn both_count_alike(lists in neighbour_lists(10, false), k in 0..5usize) {
        prop_assert_eq!(map(&lists, k).count(&unlimited())?, reference::count(&lists, k).into());
    }

    #[test]
    fn the_chromatic_number_is_the_least_that_works(lists in neighbour_lists(13, false)) {
        let budget = unlimited();
        let least = map(&lists, usize::MAX).chromatic_number(&budget)?.unwrap();
        let (enough, too_few) = (map(&lists, least), map(&lists, least - 1));
        prop_assert_eq!(enough.verify(&enough.first(&budget)?.unwrap()), Ok(()));
        prop_assert_eq!(too_few.first(&budget)?, None);
        if least < 8 {
            prop_assert_eq!(reference::color(&lists, least - 1), None);
        }
    }

    #[test]
    fn verify_accepts_exactly_the_solutions(lists in neighbour_lists(4, false), coloring in prop::collection::vec(0..4usize, 0..6)) {
        prop_assert_eq!(map(&lists, 3).verify(&coloring).is_ok(), reference::find_all(&lists, 3).contains(&coloring));
    }
}

/// A random graph whose edges all join different classes modulo `colors`.
fn planted(n: usize, colors: usize, edges: usize) -> Vec<(usize, usize)> {
    let mut rng = fastrand::Rng::with_seed(1);
    let pairs = std::iter::repeat_with(|| (rng.usize(..n), rng.usize(..n)));
    pairs.filter(|(u, v)| u % colors != v % colors).take(edges).collect()
}

#[test]
fn a_coloring_beyond_backtracking_is_found() {
    let map = Map::new(&Graph::undirected(400, &planted(400, 6, 7000)).unwrap(), 6).unwrap();
    let found = map.first(&nodes(3_000_000)).unwrap();
    assert_eq!(map.verify(&found.unwrap()), Ok(()));
}

#[test]
fn a_hidden_clique_refutes_at_once() {
    let mut edges = planted(300, 100, 12_000);
    edges.extend((0..16).flat_map(|u| (0..u).map(move |v| (300 + u, 300 + v))));
    edges.extend((0..16).map(|u| (u, 300 + u)));
    let map = Map::new(&Graph::undirected(316, &edges).unwrap(), 15).unwrap();
    assert_eq!(map.first(&nodes(3_000_000)), Ok(None));
}

#[test]
fn a_graph_too_wide_to_sweep_is_still_counted() {
    let edges: Vec<_> = (0..70).flat_map(|u| (70..140).map(move |v| (u, v))).collect();
    let map = Map::new(&Graph::undirected(140, &edges).unwrap(), 2).unwrap();
    assert_eq!(map.count(&unlimited()), Ok(2u8.into()));
}

#[test]
fn high_colors_are_checked_in_a_sparse_graph() {
    assert_eq!(map(&[vec![1], vec![0]], 40).all().count(), 40 * 39);
}

#[test]
fn running_out_of_budget_is_not_an_answer() {
    let map = Map::new(&Graph::undirected(200, &planted(200, 100, 9000)).unwrap(), 18).unwrap();
    assert_eq!(map.first(&nodes(100)), Err(GaveUp::Nodes));
    assert_eq!(map.count(&nodes(100)), Err(GaveUp::Nodes));
    assert_eq!(map.chromatic_number(&nodes(100)), Err(GaveUp::Nodes));
}

#[test]
fn a_loop_is_refused() {
    assert_eq!(Map::new(&Graph::undirected(2, &[(1, 1)]).unwrap(), 2), Err(MapError::Loop(1)));
}
