//! A graph in two flat arrays.
//!
//! All neighbour lists lie end to end in `targets`, and `starts[v]` says where the list of `v`
//! begins. Vertices are stored in 32 bits, which halves the memory that a traversal reads.
//!
//! ```text
//! 0 - 1 - 2    starts   0  1     3  4
//!              targets  1  0  2  1
//! ```

/// A directed or undirected graph on the vertices `0..vertex_count()`.
///
/// ```
/// let path = backtrack_core::Graph::undirected(3, &[(0, 1), (1, 2)])?;
/// assert!(path.neighbours(1).eq([0, 2]));
/// # Ok::<(), backtrack_core::GraphError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Graph {
    starts: Vec<u32>,
    targets: Vec<u32>,
    directed: bool,
}

/// Why a [`Graph`] could not be built.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum GraphError {
    /// An edge names a vertex that does not exist.
    #[error("an edge names vertex {0}, which is not in the graph")]
    NoSuchVertex(usize),
    /// The vertices or edges cannot be numbered in 32 bits.
    #[error("a graph holds fewer than 2^32 vertices and edge ends")]
    TooLarge,
}

/// The neighbours of one vertex, in the order in which their edges were given.
pub type Neighbours<'a> = std::iter::Map<std::slice::Iter<'a, u32>, fn(&u32) -> usize>;

impl Graph {
    /// A graph with an edge from `u` to `v` for each `(u, v)`.
    pub fn directed(vertices: usize, edges: &[(usize, usize)]) -> Result<Self, GraphError> {
        Self::from_arcs(vertices, edges.iter().copied(), true)
    }

    /// A graph with an edge between `u` and `v` for each `(u, v)`.
    pub fn undirected(vertices: usize, edges: &[(usize, usize)]) -> Result<Self, GraphError> {
        let reverse = |u, v| (u != v).then_some((v, u));
        let arcs = edges.iter().flat_map(|&(u, v)| std::iter::once((u, v)).chain(reverse(u, v)));
        Self::from_arcs(vertices, arcs, false)
    }

    /// A graph in which `lists[v]` are the neighbours of `v`. Undirected lists must hold each edge
    /// at both ends.
    pub fn from_lists(lists: &[Vec<usize>], directed: bool) -> Result<Self, GraphError> {
        let arcs = lists.iter().enumerate().flat_map(|(u, list)| list.iter().map(move |&v| (u, v)));
        Self::from_arcs(lists.len(), arcs, directed)
    }

    /// Counts the arcs that leave each vertex, then drops each arc into its place.
    fn from_arcs(
        vertices: usize,
        arcs: impl Iterator<Item = (usize, usize)> + Clone,
        directed: bool,
    ) -> Result<Self, GraphError> {
        let arc_count = arcs.clone().count();
        if vertices.max(arc_count) >= u32::MAX as usize {
            return Err(GraphError::TooLarge);
        }
        let mut starts = vec![0; vertices + 1];
        for (from, to) in arcs.clone() {
            if from.max(to) >= vertices {
                return Err(GraphError::NoSuchVertex(from.max(to)));
            }
            starts[from + 1] += 1;
        }
        for vertex in 0..vertices {
            starts[vertex + 1] += starts[vertex];
        }
        let mut free = starts.clone();
        // Finding all the places before filling any lets the cache misses of each pass overlap.
        let mut places = Vec::with_capacity(arc_count);
        for (from, _) in arcs.clone() {
            places.push(free[from]);
            free[from] += 1;
        }
        let mut targets = vec![0; arc_count];
        for (place, (_, to)) in places.into_iter().zip(arcs) {
            targets[place as usize] = to as u32;
        }
        Ok(Self { starts, targets, directed })
    }

    /// The same graph with only the first of each repeated edge.
    pub fn without_repeats(mut self) -> Self {
        let mut last_source = vec![u32::MAX; self.vertex_count()];
        let mut kept = 0;
        for vertex in 0..self.vertex_count() {
            for arc in std::mem::replace(&mut self.starts[vertex], kept)..self.starts[vertex + 1] {
                let target = self.targets[arc as usize];
                self.targets[kept as usize] = target;
                let before = std::mem::replace(&mut last_source[target as usize], vertex as u32);
                kept += u32::from(before != vertex as u32);
            }
        }
        self.starts[last_source.len()] = kept;
        self.targets.truncate(kept as usize);
        self
    }

    /// The number of vertices.
    #[inline]
    pub fn vertex_count(&self) -> usize {
        self.starts.len() - 1
    }

    /// Whether an edge goes one way only.
    pub fn is_directed(&self) -> bool {
        self.directed
    }

    /// The vertices that an edge leads to from `vertex`.
    #[inline]
    pub fn neighbours(&self, vertex: usize) -> Neighbours<'_> {
        self.neighbour_slice(vertex).iter().map(|&neighbour| neighbour as usize)
    }

    /// The same as they are stored, for hot loops.
    #[inline]
    pub fn neighbour_slice(&self, vertex: usize) -> &[u32] {
        &self.targets[self.starts[vertex] as usize..self.starts[vertex + 1] as usize]
    }

    /// Every (vertex, neighbour) pair, so an undirected edge comes twice.
    pub fn arcs(&self) -> impl Iterator<Item = (usize, usize)> + Clone {
        (0..self.vertex_count()).flat_map(|from| self.neighbours(from).map(move |to| (from, to)))
    }

    /// Whether an edge leads from `from` to `to`. It takes time in the degree of `from`.
    pub fn has_edge(&self, from: usize, to: usize) -> bool {
        from < self.vertex_count() && self.neighbours(from).any(|neighbour| neighbour == to)
    }
}
