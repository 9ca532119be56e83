use std::hint::black_box;
use std::io::Write;
use std::ops::ControlFlow;

use backtrack_core::{Budget, Graph};
use backtrack_topological_order::Precedence;
use tempfile::NamedTempFile;

use super::dfs::random_edges;
use super::maze::grid_edges;
use crate::row::on_threads;
use crate::table::Table;

type Edges = Vec<(usize, usize)>;

pub fn rows(table: &mut Table) {
    table.row("One order, 1M vertices, 5M edges", 2.0, |row| {
        let n = 1_000_000;
        let upwards = random_edges(n, 5 * n).into_iter().map(|(u, v)| (u.min(v), u.max(v)));
        let graph = Graph::directed(n, &relabelled(n, upwards.collect(), 1)).unwrap();
        row.ours(|| Precedence::new(&graph).unwrap().order().unwrap().len());
        let vertices: Vec<u32> = (0..n as u32).collect();
        let after = |&vertex: &u32| graph.neighbour_slice(vertex as usize).iter().copied();
        row.peer("pathfinding", || {
            pathfinding::prelude::topological_sort(&vertices, after).unwrap().len()
        });
    });
    for (rows, cols) in [(5, 4), (3, 7)] {
        all_orders(table, rows, cols);
    }
    for (n, seed) in [(50, 1), (50, 2), (50, 3), (46, 4)] {
        table.row(&format!("Count orders, {n} vertices, mean degree 3, seed {seed}"), 2.0, |row| {
            let edges = sparse(n, seed);
            let graph = Graph::directed(n, &edges).unwrap();
            row.ours(|| Precedence::new(&graph).unwrap().count(&Budget::unlimited()).unwrap());

            // A pair that names one vertex twice only declares it.
            let pairs = edges.iter().copied().chain((0..n).map(|vertex| (vertex, vertex)));
            let file = saved(pairs.map(|(u, v)| format!("{u} {v}\n")).collect());
            let path = file.path().to_str().unwrap();
            row.command(&["solve", "topological-order", path, "--count", "--threads", "1"]);

            let bit = |u, v| if graph.has_edge(u, v) { "1" } else { "0" };
            let line = |u| (0..n).map(|v| bit(u, v)).collect::<Vec<_>>().join(" ") + "\n";
            let matrix = saved((0..n).map(line).collect());
            row.outside_peer("lecount", &[matrix.path().to_str().unwrap()]);
        });
    }
    table.row("Count orders, 56 vertices, mean degree 3, two threads", 1.8, |row| {
        let graph = Graph::directed(56, &sparse(56, 1)).unwrap();
        let count = || Precedence::new(&graph).unwrap().count(&Budget::unlimited()).unwrap();
        row.ours(|| on_threads(2, count));
        row.peer("one thread", count);
    });
}

fn all_orders(table: &mut Table, rows: usize, cols: usize) {
    table.row(&format!("All orders of the {rows}×{cols} grid, each"), 2.0, |row| {
        let (n, edges) = (rows * cols, grid_edges(rows, cols));
        let graph = Graph::directed(n, &relabelled(n, edges.clone(), 1)).unwrap();
        let tasks = Precedence::new(&graph).unwrap();
        row.per(tasks.count(&Budget::unlimited()).unwrap().try_into().unwrap());
        row.ours(|| {
            let mut orders = 0u64;
            let visit = |order: &[u32]| {
                black_box(order);
                orders += 1;
                ControlFlow::<()>::Continue(())
            };
            tasks.visit(&Budget::unlimited(), visit).map(|_| orders).unwrap()
        });
        row.peer("Varol–Rotem, plainly written", || varol_rotem(n, &edges));
    });
}

/// Visits and counts the orders of a graph whose edges all point upwards.
fn varol_rotem(n: usize, edges: &[(usize, usize)]) -> u64 {
    // Vertices are numbered from 1, and a vertex 0 that precedes them all stops every slide.
    let mut precedes = vec![[false; 64]; n + 1];
    precedes[0] = [true; 64];
    edges.iter().for_each(|&(u, v)| precedes[u + 1][v + 1] = true);
    let mut order: Vec<usize> = (0..=n).collect();
    let mut position = order.clone();
    let (mut orders, mut vertex) = (1, n);
    while vertex > 0 {
        let at = position[vertex];
        let left = order[at - 1];
        if precedes[left][vertex] {
            for slot in at..vertex {
                order[slot] = order[slot + 1];
                position[order[slot]] = slot;
            }
            (order[vertex], position[vertex]) = (vertex, vertex);
            vertex -= 1;
        } else {
            (order[at - 1], order[at]) = (vertex, left);
            (position[vertex], position[left]) = (at - 1, at);
            black_box(&order[1..]);
            (orders, vertex) = (orders + 1, n);
        }
    }
    orders
}

/// A random acyclic graph in which a vertex has three edges on average.
fn sparse(n: usize, seed: u64) -> Edges {
    let mut random = fastrand::Rng::with_seed(seed);
    let pairs = (0..n).flat_map(|v| (0..v).map(move |u| (u, v)));
    relabelled(n, pairs.filter(|_| random.usize(..n - 1) < 3).collect(), seed)
}

fn relabelled(n: usize, edges: Edges, seed: u64) -> Edges {
    let mut names: Vec<usize> = (0..n).collect();
    fastrand::Rng::with_seed(seed).shuffle(&mut names);
    edges.into_iter().map(|(u, v)| (names[u], names[v])).collect()
}

fn saved(text: String) -> NamedTempFile {
    let mut file = NamedTempFile::new().unwrap();
    file.write_all(text.as_bytes()).unwrap();
    file
}
