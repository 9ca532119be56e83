use backtrack_core::Graph;
use backtrack_dfs::Dfs;
use petgraph::csr::Csr;
use petgraph::graph::UnGraph;
use petgraph::visit::Walker;

use crate::table::Table;

pub fn rows(table: &mut Table) {
    for (name, vertices, edges) in [
        ("1M vertices, 5M edges", 1_000_000, 5_000_000),
        ("2M vertices, 3M edges", 2_000_000, 3_000_000),
    ] {
        table.row(&format!("DFS, {name}"), 1.0, |row| {
            let edges = random_edges(vertices, edges);
            let graph = Graph::undirected(vertices, &edges).unwrap();
            let start = edges[0].0;
            row.ours(|| Dfs::new(&graph).preorder(start).unwrap().fold(0, usize::wrapping_add));

            let both_ways =
                edges.iter().flat_map(|&(u, v)| [(u as u32, v as u32), (v as u32, u as u32)]);
            let mut arcs: Vec<_> = both_ways.collect();
            arcs.sort_unstable();
            arcs.dedup();
            let csr: Csr = Csr::from_sorted_edges(&arcs).unwrap();
            row.peer("petgraph Dfs on Csr", || {
                petgraph::visit::Dfs::new(&csr, start as u32)
                    .iter(&csr)
                    .map(|v| v as usize)
                    .sum::<usize>()
            });
        });
        table.row(&format!("Components, {name}"), 2.0, |row| {
            let edges = random_edges(vertices, edges);
            let graph = Graph::undirected(vertices, &edges).unwrap();
            row.ours(|| Dfs::new(&graph).components().count());

            let mut peer =
                UnGraph::<(), ()>::from_edges(edges.iter().map(|&(u, v)| (u as u32, v as u32)));
            while peer.node_count() < vertices {
                peer.add_node(());
            }
            row.peer("petgraph", || petgraph::algo::connected_components(&peer));
        });
    }
}

/// Random pairs of different vertices.
pub fn random_edges(vertices: usize, edges: usize) -> Vec<(usize, usize)> {
    let mut random = fastrand::Rng::with_seed(1);
    let pairs = std::iter::repeat_with(|| (random.usize(..vertices), random.usize(..vertices)));
    pairs.filter(|(u, v)| u != v).take(edges).collect()
}
