//! Setting easy vertices aside, and splitting what is left into connected parts.
//!
//! Removing one easy vertex may make its neighbours easy. Most of a real graph often goes this way.
//!
//! ```text
//! 0 - 1    With three colours, a vertex with fewer than three neighbours is easy.
//! | \ |    At first only 1 and 3 are. Once 1 is gone, 0 and 2 are easy too.
//! 3 - 2
//! ```

use backtrack_core::Graph;

/// A graph, less the vertices that were set aside.
pub struct Peeled<'a> {
    graph: &'a Graph,
    present: Vec<bool>,
    /// The number of neighbours that are present, or were when the vertex was set aside.
    degrees: Vec<usize>,
    /// The vertices set aside, in order.
    pub removed: Vec<usize>,
}

/// A connected part of a graph.
pub struct Part {
    pub graph: Graph,
    /// The number that each vertex has in the whole graph.
    pub vertices: Vec<usize>,
}

impl<'a> Peeled<'a> {
    /// Removes vertices for as long as one `is_easy`.
    pub fn new(graph: &'a Graph, is_easy: &dyn Fn(&Self, usize) -> bool) -> Self {
        let n = graph.vertex_count();
        let degrees = (0..n).map(|vertex| graph.neighbours(vertex).len()).collect();
        let mut rest = Self { graph, present: vec![true; n], degrees, removed: Vec::new() };
        let mut queue: std::collections::VecDeque<usize> = (0..n).collect();
        let mut queued = vec![true; n];
        while let Some(vertex) = queue.pop_front() {
            queued[vertex] = false;
            if !is_easy(&rest, vertex) {
                continue;
            }
            rest.present[vertex] = false;
            rest.removed.push(vertex);
            for neighbour in graph.neighbours(vertex).filter(|&other| rest.present[other]) {
                rest.degrees[neighbour] -= 1;
                if !std::mem::replace(&mut queued[neighbour], true) {
                    queue.push_back(neighbour);
                }
            }
        }
        rest
    }

    pub fn degree(&self, vertex: usize) -> usize {
        self.degrees[vertex]
    }

    pub fn neighbours(&self, vertex: usize) -> impl Iterator<Item = usize> + Clone {
        self.graph.neighbours(vertex).filter(|&neighbour| self.present[neighbour])
    }

    /// The connected parts, smallest first, since one that has no colouring settles the matter.
    pub fn parts(&self) -> Vec<Part> {
        let mut renumbered = vec![None; self.present.len()];
        let mut parts = Vec::new();
        for root in (0..self.present.len()).filter(|&root| self.present[root]) {
            if renumbered[root].is_some() {
                continue;
            }
            renumbered[root] = Some(0);
            let (mut vertices, mut edges, mut from) = (vec![root], Vec::new(), 0);
            while let Some(&vertex) = vertices.get(from) {
                for neighbour in self.neighbours(vertex) {
                    let to = *renumbered[neighbour].get_or_insert_with(|| {
                        vertices.push(neighbour);
                        vertices.len() - 1
                    });
                    edges.extend((from < to).then_some((from, to)));
                }
                from += 1;
            }
            let graph = Graph::undirected(vertices.len(), &edges).expect("the whole graph fitted");
            parts.push(Part { graph, vertices });
        }
        parts.sort_by_key(|part| part.vertices.len());
        parts
    }
}
