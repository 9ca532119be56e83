//! Graph colouring: the model answer.
//!
//! Each vertex counts, for every colour, the neighbours that have it. Colouring a vertex adds one
//! to those counts, and undoing takes the same one away. Always colouring the vertex with the
//! fewest colours left makes forced moves first, and meets a hopeless vertex at once.

/// Any proper colouring with the colours `0..k`.
pub fn color(graph: &[Vec<usize>], k: usize) -> Option<Vec<usize>> {
    let mut first = None;
    Painter::new(graph, k).search(&mut |coloring| {
        first = Some(coloring);
        Then::Stop
    });
    first
}

/// Every proper colouring.
pub fn find_all(graph: &[Vec<usize>], k: usize) -> Vec<Vec<usize>> {
    let mut all = Vec::new();
    Painter::new(graph, k).search(&mut |coloring| {
        all.push(coloring);
        Then::GoOn
    });
    all
}

/// The number of proper colourings.
pub fn count(graph: &[Vec<usize>], k: usize) -> u64 {
    let mut total = 0;
    Painter::new(graph, k).search(&mut |_| {
        total += 1;
        Then::GoOn
    });
    total
}

/// What to do after a colouring is found.
#[derive(PartialEq)]
enum Then {
    GoOn,
    Stop,
}

struct Painter<'a> {
    graph: &'a [Vec<usize>],
    /// The colour of each vertex, once it has one.
    colors: Vec<Option<usize>>,
    /// For each vertex and colour, how many of its neighbours have that colour.
    nearby: Vec<Vec<u32>>,
}

impl<'a> Painter<'a> {
    fn new(graph: &'a [Vec<usize>], k: usize) -> Self {
        Self { graph, colors: vec![None; graph.len()], nearby: vec![vec![0; k]; graph.len()] }
    }

    fn search(&mut self, found: &mut dyn FnMut(Vec<usize>) -> Then) -> Then {
        let Some(vertex) = self.tightest_vertex() else {
            return found(self.colors.iter().flatten().copied().collect());
        };
        for color in 0..self.nearby[vertex].len() {
            if self.nearby[vertex][color] > 0 {
                continue;
            }
            self.colors[vertex] = Some(color); // choose
            for &neighbour in &self.graph[vertex] {
                self.nearby[neighbour][color] += 1;
            }
            if self.search(found) == Then::Stop {
                return Then::Stop;
            }
            for &neighbour in &self.graph[vertex] {
                self.nearby[neighbour][color] -= 1; // undo
            }
            self.colors[vertex] = None;
        }
        Then::GoOn
    }

    /// The uncoloured vertex with the fewest colours left, or `None` when all are coloured.
    fn tightest_vertex(&self) -> Option<usize> {
        let colors_left = |vertex: usize| self.nearby[vertex].iter().filter(|&&n| n == 0).count();
        let uncolored = (0..self.graph.len()).filter(|&vertex| self.colors[vertex].is_none());
        uncolored.min_by_key(|&vertex| colors_left(vertex))
    }
}
