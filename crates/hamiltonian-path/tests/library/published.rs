use backtrack_core::Graph;
use backtrack_hamiltonian_path::Shape::{Cycle, Path};
use backtrack_hamiltonian_path::{Shape, Tour};

use crate::support::*;

fn count(graph: &Graph, shape: Shape) -> u128 {
    let count = Tour::new(graph, shape).unwrap().count(&unlimited()).unwrap();
    count.try_into().unwrap()
}

/// An outer cycle on `0..n`, with spokes to inner vertices that are joined in strides of two.
fn generalised_petersen(n: usize) -> Graph {
    let edges = (0..n).flat_map(|i| [(i, (i + 1) % n), (i, n + i), (n + i, n + (i + 2) % n)]);
    Graph::undirected(2 * n, &edges.collect::<Vec<_>>()).unwrap()
}

fn platonic_solids() -> [Graph; 5] {
    // Two poles, and between them a ring of ten in which each vertex meets the next two.
    let ring = |u, v| [1, 2, 8, 9].contains(&(v - u));
    let icosahedron = graph(12, |u, v| if v < 10 { ring(u, v) } else { u < 10 && u % 2 == v % 2 });
    let (tetrahedron, octahedron) = (graph(4, |_, _| true), graph(6, |u, v| u + v != 5));
    [tetrahedron, hypercube(3), octahedron, generalised_petersen(10), icosahedron]
}

/// The same graph with each edge as two arcs.
fn both_ways(graph: &Graph) -> Graph {
    let lists: Vec<_> = (0..graph.vertex_count()).map(|v| graph.neighbours(v).collect()).collect();
    Graph::from_lists(&lists, true).unwrap()
}

#[test]
fn a003763_cycles_of_even_grids() {
    let published = [1, 6, 1072, 4638576, 467260456608, 1076226888605605706];
    check_terms(1, &published, |n| count(&grid_graph(2 * n, 2 * n), Cycle));
}

#[test]
fn a096969_and_a120443_paths_of_grids() {
    let directed =
        [1, 8, 40, 552, 8648, 458696, 27070560, 6046626568, 1490832682992, 1460089659025264];
    let undirected =
        [1, 4, 20, 276, 4324, 229348, 13535280, 3023313284, 745416341496, 730044829512632];
    for (n, published) in (1..).zip(directed.into_iter().zip(undirected)) {
        let paths = count(&grid_graph(n, n), Path);
        assert_eq!((paths, paths.div_ceil(2)), published, "n = {n}");
    }
}

#[test]
fn a066037_and_a003042_cycles_of_hypercubes() {
    for (n, published) in (2..).zip([(1, 2), (6, 12), (1344, 2688), (906545760, 1813091520)]) {
        let cycles = count(&hypercube(n), Cycle);
        assert_eq!((cycles, 2 * cycles), published, "n = {n}");
    }
    assert_eq!(count(&both_ways(&hypercube(4)), Cycle), 2688);
}

#[test]
fn a091299_paths_of_hypercubes() {
    check_terms(1, &[2, 8, 144, 91392], |n| count(&hypercube(n), Path));
}

#[test]
fn a140519_cycles_of_king_graphs() {
    let kings = |n| board_graph(n, n, |down, across| down.max(across) == 1);
    check_terms(2, &[3, 16, 2830, 2462064, 22853860116], |n| count(&kings(n), Cycle));
}

#[test]
fn a268283_directed_cycles_of_platonic_solids() {
    let cycles = platonic_solids().map(|solid| count(&both_ways(&solid), Cycle));
    assert_eq!(cycles, [6, 12, 32, 60, 2560]);
}

#[test]
fn a358960_paths_of_platonic_solids() {
    assert_eq!(platonic_solids().map(|solid| count(&solid, Path)), [24, 144, 240, 3240, 75840]);
}

#[test]
fn the_petersen_graph_has_paths_but_no_cycle() {
    assert_eq!([Cycle, Path].map(|shape| count(&generalised_petersen(5), shape)), [0, 240]);
}

#[test]
fn a_generalised_petersen_graph_has_a_cycle_unless_n_is_5_modulo_6() {
    for n in 5..72 {
        let tour = Tour::new(&generalised_petersen(n), Cycle).unwrap();
        let checked = tour.first(&unlimited()).unwrap().map(|cycle| tour.verify(&cycle));
        assert_eq!(checked, (n % 6 != 5).then_some(Ok(())), "n = {n}");
    }
}

#[test]
fn a_complete_graph_has_every_order() {
    let factorial = |n| (1..=n).product::<u128>();
    for n in [17, 18] {
        let complete = graph(n, |_, _| true);
        assert_eq!(count(&complete, Path), factorial(n as u128));
        assert_eq!(count(&complete, Cycle), factorial(n as u128 - 1) / 2);
    }
}
