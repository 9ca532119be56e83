//! Families of undirected graphs, for the rows that colour them or tour them.

use std::fmt::Write;

use backtrack_core::Graph;
use tempfile::TempPath;

/// The edges of a graph in which every vertex has one.
pub struct Edges(pub Vec<(usize, usize)>);

impl Edges {
    /// The squares of an n×n board, joined when so many rows down and columns across.
    pub fn board(n: usize, steps: &[(usize, isize)]) -> Self {
        let step = |square: usize, &(down, across): &(usize, isize)| {
            let (row, col) = (square / n + down, (square % n).checked_add_signed(across)?);
            (row < n && col < n).then_some((square, row * n + col))
        };
        Self(
            (0..n * n)
                .flat_map(|square| steps.iter().filter_map(move |s| step(square, s)))
                .collect(),
        )
    }

    pub fn grid(n: usize) -> Self {
        Self::board(n, &[(0, 1), (1, 0)])
    }

    /// The same graph, with its vertices and edges in a random order.
    pub fn relabelled(self) -> Self {
        let mut random = fastrand::Rng::with_seed(1);
        let mut labels: Vec<usize> = (0..self.vertices()).collect();
        random.shuffle(&mut labels);
        let mut edges: Vec<_> = self.0.iter().map(|&(u, v)| (labels[u], labels[v])).collect();
        random.shuffle(&mut edges);
        Self(edges)
    }

    pub fn vertices(&self) -> usize {
        self.0.iter().map(|&(u, v)| u.max(v) + 1).max().unwrap_or(0)
    }

    pub fn graph(&self) -> Graph {
        Graph::undirected(self.vertices(), &self.0).unwrap()
    }

    /// A temporary DIMACS file.
    pub fn file(&self) -> TempPath {
        let mut text = format!("p edge {} {}\n", self.vertices(), self.0.len());
        self.0.iter().for_each(|(u, v)| writeln!(text, "e {} {}", u + 1, v + 1).unwrap());
        let path = tempfile::NamedTempFile::new().unwrap().into_temp_path();
        std::fs::write(&path, text).unwrap();
        path
    }
}
