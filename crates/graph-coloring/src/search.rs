//! Colouring on the engine, in Brélaz's order (DSATUR).
//!
//! The next vertex is the one whose neighbours have the most different colours, and on a tie the
//! one with the most uncoloured neighbours. A tournament tree keeps the winner at its root, so a
//! step costs time in the degree of the vertex rather than in the size of the graph.

use backtrack_core::{Graph, Problem, Status};

/// What one more closed colour adds to a vertex's urgency. It outweighs any number of neighbours.
const CLOSED_COLOR: u64 = 1 << 32;

/// A graph with colours on some of its vertices.
#[derive(Debug, Clone)]
pub struct Coloring<'a> {
    graph: &'a Graph,
    palette: usize,
    /// Whether colourings that differ only in the names of their colours are told apart.
    labelled: bool,
    colors: Vec<Option<usize>>,
    /// The number of colours in use, before the first choice and after each.
    used: Vec<usize>,
    /// For each vertex and each colour below `tracked`, how many neighbours had that colour when
    /// the vertex was last uncoloured. Higher colours are looked for among the neighbours.
    nearby: Vec<u32>,
    tracked: usize,
    /// How badly each vertex needs to go next.
    urgency: Vec<u64>,
    /// Leaf `n + v` is the urgency of `v`, or 0 once it is coloured. Node `i` is the larger of
    /// nodes `2i` and `2i + 1`.
    tournament: Vec<u64>,
}

impl<'a> Coloring<'a> {
    /// A search for every colouring.
    pub(crate) fn labelled(graph: &'a Graph, palette: usize) -> Self {
        let n = graph.vertex_count();
        let urgency: Vec<u64> = (0..n).map(|v| 1 + graph.neighbours(v).len() as u64).collect();
        // Keeps `nearby` within a constant times the size of the graph.
        let tracked = palette.min(8 + urgency.iter().sum::<u64>() as usize / n.max(1));
        let mut tournament = [vec![0; n], urgency.clone()].concat();
        for node in (1..n).rev() {
            tournament[node] = tournament[2 * node].max(tournament[2 * node + 1]);
        }
        let (colors, used, nearby) = (vec![None; n], vec![0], vec![0; n * tracked]);
        Self { graph, palette, labelled: true, colors, used, nearby, tracked, urgency, tournament }
    }

    /// A search that brings in new colours in order, so it meets each way to group the vertices once.
    pub(crate) fn unlabelled(graph: &'a Graph, palette: usize) -> Self {
        Self { labelled: false, ..Self::labelled(graph, palette) }
    }

    /// The colour of each vertex that has one.
    pub fn colors(&self) -> &[Option<usize>] {
        &self.colors
    }

    /// One more than the highest colour in use.
    pub(crate) fn colors_used(&self) -> usize {
        self.used[self.used.len() - 1]
    }

    fn most_urgent(&self) -> usize {
        let mut node = 1;
        while node < self.colors.len() {
            node = 2 * node + usize::from(self.tournament[2 * node] != self.tournament[node]);
        }
        node - self.colors.len()
    }

    fn enter(&mut self, vertex: usize, mut urgency: u64) {
        let mut node = self.colors.len() + vertex;
        while node > 0 && std::mem::replace(&mut self.tournament[node], urgency) != urgency {
            urgency = urgency.max(self.tournament[node ^ 1]);
            node /= 2;
        }
    }

    /// Tells the uncoloured neighbours of `vertex` that it has gained (1) or lost (-1) `color`.
    fn tell_neighbours(&mut self, vertex: usize, color: usize, change: i32) {
        for neighbour in self.graph.neighbours(vertex) {
            if self.colors[neighbour].is_some() {
                continue;
            }
            let mut closes = false;
            if color < self.tracked {
                let nearby = &mut self.nearby[neighbour * self.tracked + color];
                let before = std::mem::replace(nearby, nearby.wrapping_add_signed(change));
                closes = before.min(*nearby) == 0;
            }
            let gain = (u64::from(closes) * CLOSED_COLOR) as i64 - 1;
            let urgency = self.urgency[neighbour].wrapping_add_signed(gain * i64::from(change));
            self.urgency[neighbour] = urgency;
            self.enter(neighbour, urgency);
        }
    }
}

/// The colours to try on one vertex.
#[derive(Debug, Clone)]
pub struct Colors {
    vertex: usize,
    colors: std::ops::Range<usize>,
}

impl Iterator for Colors {
    type Item = (usize, usize);

    fn next(&mut self) -> Option<(usize, usize)> {
        Some((self.vertex, self.colors.next()?))
    }
}

impl Problem for Coloring<'_> {
    /// A vertex and its colour.
    type Choice = (usize, usize);
    type Choices = Colors;
    type Solution = Vec<usize>;

    fn status(&self) -> Status {
        Status::solved_if(self.used.len() > self.colors.len())
    }

    fn choices(&self) -> Colors {
        let end =
            if self.labelled { self.palette } else { self.palette.min(self.colors_used() + 1) };
        Colors { vertex: self.most_urgent(), colors: 0..end }
    }

    fn objection(&self, (vertex, color): (usize, usize)) -> Option<&'static str> {
        let clashes = if color < self.tracked {
            self.nearby[vertex * self.tracked + color] > 0
        } else {
            self.graph.neighbours(vertex).any(|neighbour| self.colors[neighbour] == Some(color))
        };
        clashes.then_some("a neighbour has this colour")
    }

    fn choose(&mut self, (vertex, color): (usize, usize)) {
        self.colors[vertex] = Some(color);
        self.used.push(self.colors_used().max(color + 1));
        self.enter(vertex, 0);
        self.tell_neighbours(vertex, color, 1);
    }

    fn undo(&mut self, (vertex, color): (usize, usize)) {
        self.tell_neighbours(vertex, color, -1);
        self.enter(vertex, self.urgency[vertex]);
        self.used.pop();
        self.colors[vertex] = None;
    }

    fn solution(&self) -> Vec<usize> {
        self.colors.iter().flatten().copied().collect()
    }
}
