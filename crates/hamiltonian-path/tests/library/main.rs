//! The library against the model answer, and both against published values.

mod published;
#[path = "../../../core/tests/support/mod.rs"]
mod support;

use backtrack_core::{GaveUp, Graph, Search};
use backtrack_hamiltonian_path::{Shape, Tour, TourError, reference};
use support::*;

fn graphs(most: usize) -> impl Strategy<Value = (Vec<Vec<usize>>, bool)> {
    any::<bool>().prop_flat_map(move |directed| (neighbour_lists(most, directed), Just(directed)))
}

fn from_edges(n: usize, edges: &[(usize, usize)], directed: bool) -> Graph {
    if directed { Graph::directed(n, edges) } else { Graph::undirected(n, edges) }.unwrap()
}

/// What the search for one route of this shape finds within so many nodes.
fn first(graph: &Graph, shape: Shape, limit: u64) -> Result<Option<Vec<usize>>, GaveUp> {
    Tour::new(graph, shape).unwrap().first(&nodes(limit))
}

fn shapes() -> impl Strategy<Value = Shape> {
    prop_oneof![Just(Shape::Path), Just(Shape::Cycle)]
}

proptest! {
    #![proptest_config(config(500))]

    #[test]
    fn both_find_and_count_paths_alike((lists, directed) in graphs(12)) {
        let tour = Tour::new(&Graph::from_lists(&lists, directed)?, Shape::Path)?;
        let count = reference::count(&lists);
        prop_assert_eq!(tour.count(&unlimited())?, count.into());
        for first in [tour.first(&unlimited())?, reference::path(&lists)] {
            prop_assert_eq!(first.map(|path| tour.verify(&path)), (count > 0).then_some(Ok(())));
        }
    }

    #[test]
    fn deciding_edges_finds_what_walking_finds(
        (lists, directed) in graphs(7),
        shape in shapes(),
        mut required in prop::collection::vec((0..7usize, 0..7usize), 0..5),
    ) {
        let graph = Graph::from_lists(&lists, directed)?;
        required.retain(|&(u, v)| u != v && graph.has_edge(u, v));
        let tour = Tour::new(&graph, shape)?.through(&required)?;
        let walked = sorted(Search::new(tour.problem()));
        prop_assert_eq!(&sorted(tour.all()), &walked);
        prop_assert_eq!(tour.count(&unlimited())?, walked.len().into());
        prop_assert!(tour.first(&unlimited())?.map_or(walked.is_empty(), |route| walked.contains(&route)));
    }

    #[test]
    fn sweeping_counts_what_listing_counts(n in 14..36usize, directed: bool, shape in shapes(), seed: u64) {
        let mut rng = fastrand::Rng::with_seed(seed);
        let near = (0..n).flat_map(|u| (u + 1..n.min(u + 4)).flat_map(move |v| [(u, v), (v, u)]));
        let edges: Vec<_> = near.filter(|_| rng.u8(..100) < if directed { 55 } else { 42 }).collect();
        let tour = Tour::new(&from_edges(n, &edges, directed), shape)?.through(&edges[..rng.usize(..2)])?;
        if let Ok(listed) = tour.all().count_within(&nodes(5000)) {
            prop_assert_eq!(tour.count(&unlimited())?, listed.into());
        }
    }

    #[test]
    fn verify_accepts_exactly_the_paths((lists, directed) in graphs(3), route in prop::collection::vec(0..4usize, 0..5)) {
        let tour = Tour::new(&Graph::from_lists(&lists, directed)?, Shape::Path)?;
        prop_assert_eq!(tour.verify(&route).is_ok(), tour.all().any(|path| path == route));
    }
}

#[test]
fn a_planted_cycle_is_found_through_its_required_edges() {
    let mut rng = fastrand::Rng::with_seed(1);
    for (directed, shape) in
        [false, true].into_iter().flat_map(|d| [(d, Shape::Path), (d, Shape::Cycle)])
    {
        for n in [30, 100, 300, 1000] {
            let mut order: Vec<usize> = (0..n).collect();
            rng.shuffle(&mut order);
            let mut edges: Vec<_> = (0..n).map(|i| (order[i], order[(i + 1) % n])).collect();
            edges.extend((0..2 * n).map(|_| (rng.usize(..n), rng.usize(..n))));
            let graph = from_edges(n, &edges, directed);
            let required: Vec<_> = edges[..n].iter().copied().step_by(7).collect();
            let tour = Tour::new(&graph, shape).unwrap().through(&required).unwrap();
            let route = tour.first(&nodes(5_000_000)).unwrap();
            assert_eq!(tour.verify(&route.unwrap()), Ok(()));
        }
    }
}

#[test]
fn dense_graphs_with_a_plain_flaw_are_refuted_at_once() {
    let uneven_sides = graph(82, |u, v| u < 40 && v >= 40);
    let three_petals = graph(121, |u, v| u == 0 || u % 3 == v % 3);
    for shape in [Shape::Path, Shape::Cycle] {
        assert_eq!(first(&uneven_sides, shape, 10), Ok(None));
        assert_eq!(first(&three_petals, shape, 10), Ok(None));
    }
}

#[test]
fn a_dense_graph_with_no_way_back_has_only_a_path() {
    let arcs: Vec<_> =
        (0..3600).map(|i| (i / 60, i % 60)).filter(|(u, v)| u / 20 <= v / 20).collect();
    let graph = Graph::directed(60, &arcs).unwrap();
    assert!(first(&graph, Shape::Path, 100_000).unwrap().is_some());
    assert_eq!(first(&graph, Shape::Cycle, 100_000), Ok(None));
}

#[test]
fn running_out_of_budget_is_not_an_answer() {
    let tour = Tour::new(&graph(40, |_, _| true), Shape::Cycle).unwrap();
    assert_eq!(tour.first(&nodes(10)), Err(GaveUp::Nodes));
    assert_eq!(tour.count(&nodes(10_000)), Err(GaveUp::Nodes));
}

#[test]
fn bad_input_is_refused() {
    assert_eq!(Tour::new(&graph(0, |_, _| true), Shape::Path), Err(TourError::Empty));
    let tour = Tour::new(&graph(3, |u, _| u == 0), Shape::Path).unwrap();
    assert_eq!(tour.through(&[(1, 2)]), Err(TourError::NoSuchEdge((1, 2))));
}
