//! Every kind of tour as one kind: a cycle in an undirected graph, with some edges required.
//!
//! A path becomes a cycle through one more vertex, the hub, which is joined to all the others. In a
//! directed graph each vertex `v` becomes an entrance `2v` and an exit `2v + 1`, joined by a
//! required edge, and an arc joins an exit to an entrance.
//!
//! ```text
//! the path 0 - 1 - 2         is the cycle    hub - 0 - 1 - 2 - hub
//! the directed cycle 0 ⇄ 1   is the cycle    0 = 1 - 2 = 3 - 0, where = is required
//! ```

use crate::possible::{possible_arcs, possible_edges};
use crate::{Shape, Tour};

/// An edge, seen from one of its ends.
#[derive(Debug, Clone, Copy)]
pub struct Link {
    pub to: u32,
    pub edge: u32,
}

#[derive(Debug)]
pub struct Circuit {
    /// The two ends of each edge.
    pub ends: Vec<[u32; 2]>,
    /// Each required edge, or `None` for one that no route could use.
    pub required: Vec<Option<u32>>,
    /// The vertices from this one on are the hub, or its two halves.
    pub hub: usize,
    pub split: bool,
    /// The links of all vertices end to end, and where those of each begin.
    links: Vec<Link>,
    starts: Vec<u32>,
}

impl Circuit {
    pub fn new(tour: &Tour) -> Self {
        let (graph, n) = (&tour.graph, tour.graph.vertex_count());
        // A lone vertex and the hub are too few for a cycle, but their halves are enough.
        let split = graph.is_directed() || n == 1;
        let edge = |u, v| if split { [2 * u + 1, 2 * v] } else { [u, v] }.map(|end| end as u32);
        let with_hub = n + usize::from(tour.shape == Shape::Path);

        let mut ends: Vec<[u32; 2]> = (0..with_hub).filter(|_| split).map(|v| edge(v, v)).collect();
        let required = (0..ends.len() as u32).map(Some).collect();
        let steps = if split {
            possible_arcs(graph, tour.shape)
        } else {
            possible_edges(graph, tour.shape)
        };
        ends.extend(steps.into_iter().map(|(u, v)| edge(u, v)));

        let halves = 1 + usize::from(split);
        let (links, starts) = link_up(with_hub * halves, &ends);
        let mut circuit = Self { ends, required, hub: n * halves, split, links, starts };
        for [u, v] in tour.required.iter().map(|&(u, v)| edge(u, v)) {
            circuit.required.push(circuit.edge_between(u, v));
        }
        circuit
    }

    pub fn vertex_count(&self) -> usize {
        self.starts.len() - 1
    }

    #[inline]
    pub fn links(&self, vertex: u32) -> &[Link] {
        &self.links
            [self.starts[vertex as usize] as usize..self.starts[vertex as usize + 1] as usize]
    }

    #[inline]
    pub fn edge_between(&self, u: u32, v: u32) -> Option<u32> {
        let (of_u, of_v) = (self.links(u), self.links(v));
        let (fewer, other) = if of_u.len() <= of_v.len() { (of_u, v) } else { (of_v, u) };
        fewer.iter().find(|link| link.to == other).map(|link| link.edge)
    }

    /// Whether each cycle stands for two routes: a path and its reverse.
    pub fn reads_both_ways(&self) -> bool {
        !self.split && self.hub < self.vertex_count()
    }

    /// The tour's route for a cycle, which may start anywhere and go either way.
    pub fn route(&self, mut cycle: Vec<u32>) -> Vec<usize> {
        let start = if self.hub < cycle.len() { self.hub as u32 } else { 0 };
        let place = cycle.iter().position(|&vertex| vertex == start).expect("it has every vertex");
        cycle.rotate_left(place);
        let last = cycle[cycle.len() - 1];
        if if self.split { last == start + 1 } else { last < cycle[1] } {
            cycle[1..].reverse();
        }
        let halves = 1 + usize::from(self.split);
        let entrances = cycle.iter().step_by(halves).map(|&vertex| vertex as usize);
        entrances.filter(|&vertex| vertex < self.hub).map(|vertex| vertex / halves).collect()
    }
}

fn link_up(vertices: usize, ends: &[[u32; 2]]) -> (Vec<Link>, Vec<u32>) {
    let mut starts = vec![0; vertices + 1];
    ends.iter().flatten().for_each(|&end| starts[end as usize] += 1);
    (0..vertices).for_each(|vertex| starts[vertex + 1] += starts[vertex]);
    let mut links = vec![Link { to: 0, edge: 0 }; 2 * ends.len()];
    for (edge, &[u, v]) in ends.iter().enumerate().rev() {
        for (from, to) in [(u, v), (v, u)] {
            starts[from as usize] -= 1;
            links[starts[from as usize] as usize] = Link { to, edge: edge as u32 };
        }
    }
    (links, starts)
}
