//! The vertices in the order of their numbers.

struct Search<'a> {
    graph: &'a [Vec<usize>],
    k: usize,
    colors: Vec<Option<usize>>,
    found: Vec<Vec<usize>>,
    wanted: usize,
}

impl Search<'_> {
    fn paint(&mut self, vertex: usize) {
        if vertex == self.graph.len() {
            self.found.push(self.colors.iter().flatten().copied().collect());
            return;
        }
        for color in 0..self.k {
            let clashes = self.graph[vertex].iter().any(|&other| self.colors[other] == Some(color));
            if clashes || self.found.len() == self.wanted {
                continue;
            }
            self.colors[vertex] = Some(color);
            self.paint(vertex + 1);
            self.colors[vertex] = None;
        }
    }
}

fn search(graph: &[Vec<usize>], k: usize, wanted: usize) -> Vec<Vec<usize>> {
    let mut search = Search { graph, k, colors: vec![None; graph.len()], found: vec![], wanted };
    search.paint(0);
    search.found
}

pub fn color(graph: &[Vec<usize>], k: usize) -> Option<Vec<usize>> {
    search(graph, k, 1).pop()
}

pub fn find_all(graph: &[Vec<usize>], k: usize) -> Vec<Vec<usize>> {
    search(graph, k, usize::MAX)
}

pub fn count(graph: &[Vec<usize>], k: usize) -> u64 {
    find_all(graph, k).len() as u64
}
