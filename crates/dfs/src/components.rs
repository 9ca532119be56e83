//! Connected components, without looking at most of the edges.
//!
//! Vertices are merged into trees (union-find). In most large graphs, merging each vertex with just
//! its first two neighbours already builds one giant tree. An undirected edge is listed at both
//! ends, so the giant's own lists can then be skipped: an edge that leaves it is seen from outside.
//!
//! ```text
//! vertex    0       1       2       3
//! list      1 2|3   0 2|3   0 1|3   0 1|2    all are one tree before any | is passed
//! ```

use backtrack_core::Graph;

/// The neighbours of each vertex that are merged before the giant is chosen.
const EARLY: usize = 2;
/// The giant is the commonest tree among about this many vertices.
const SAMPLES: usize = 63;

/// A graph's vertices, grouped by what is joined to what.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Components {
    labels: Vec<u32>,
    count: usize,
}

impl Components {
    /// The number of components.
    pub fn count(&self) -> usize {
        self.count
    }

    /// The component of `vertex`. Components are numbered from 0 in order of their lowest vertex.
    pub fn label(&self, vertex: usize) -> usize {
        self.labels[vertex] as usize
    }

    /// The vertices of each component, in ascending order.
    pub fn groups(&self) -> Vec<Vec<usize>> {
        let mut groups = vec![Vec::new(); self.count];
        for (vertex, &label) in self.labels.iter().enumerate() {
            groups[label as usize].push(vertex);
        }
        groups
    }

    pub(crate) fn of(graph: &Graph) -> Self {
        let vertices = graph.vertex_count();
        let mut forest = Forest { parents: (0..vertices as u32).collect() };
        for vertex in 0..vertices {
            for &neighbour in graph.neighbour_slice(vertex).iter().take(EARLY) {
                forest.merge(vertex as u32, neighbour);
            }
        }
        forest.flatten();
        let giant = forest.commonest_root().filter(|_| !graph.is_directed());
        for vertex in 0..vertices {
            if Some(forest.parents[vertex]) != giant {
                for &neighbour in graph.neighbour_slice(vertex).iter().skip(EARLY) {
                    forest.merge(vertex as u32, neighbour);
                }
            }
        }

        // A parent comes before its children, so it has its label by the time that they need it.
        let (mut labels, mut count) = (forest.parents, 0);
        for vertex in 0..vertices {
            let parent = labels[vertex] as usize;
            labels[vertex] = if parent == vertex { count as u32 } else { labels[parent] };
            count += usize::from(parent == vertex);
        }
        Self { labels, count }
    }
}

/// Trees of vertices. A parent is lower than its child, and a root is its own parent.
struct Forest {
    parents: Vec<u32>,
}

impl Forest {
    /// The root above `vertex`. The way there is halved for next time.
    #[inline]
    fn root(&mut self, mut vertex: u32) -> u32 {
        loop {
            let parent = self.parents[vertex as usize];
            let grandparent = self.parents[parent as usize];
            if parent == grandparent {
                return parent;
            }
            self.parents[vertex as usize] = grandparent;
            vertex = grandparent;
        }
    }

    #[inline]
    fn merge(&mut self, a: u32, b: u32) {
        let (a, b) = (self.root(a), self.root(b));
        self.parents[a.max(b) as usize] = a.min(b);
    }

    /// Hangs every vertex directly from its root.
    fn flatten(&mut self) {
        for vertex in 0..self.parents.len() {
            self.parents[vertex] = self.parents[self.parents[vertex] as usize];
        }
    }

    /// A guess at the largest tree of a flat forest.
    fn commonest_root(&self) -> Option<u32> {
        let sample = self.parents.iter().step_by(self.parents.len() / SAMPLES + 1);
        sample
            .clone()
            .max_by_key(|&root| sample.clone().filter(|&other| other == root).count())
            .copied()
    }
}
