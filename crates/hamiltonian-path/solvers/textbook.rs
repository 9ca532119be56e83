//! Every start and every unvisited neighbour, with no pruning.

struct Search<'a> {
    graph: &'a [Vec<usize>],
    visited: Vec<bool>,
    path: Vec<usize>,
    first: Option<Vec<usize>>,
    found: u64,
    wanted: u64,
}

impl Search<'_> {
    fn visit(&mut self, vertex: usize) {
        self.visited[vertex] = true;
        self.path.push(vertex);
        if self.path.len() == self.graph.len() {
            self.found += 1;
            self.first.get_or_insert_with(|| self.path.clone());
        }
        for &next in &self.graph[vertex] {
            if !self.visited[next] && self.found < self.wanted {
                self.visit(next);
            }
        }
        self.path.pop();
        self.visited[vertex] = false;
    }
}

fn search(graph: &[Vec<usize>], wanted: u64) -> (Option<Vec<usize>>, u64) {
    let mut search = Search { graph, visited: vec![], path: vec![], first: None, found: 0, wanted };
    for start in 0..graph.len() {
        search.visited = vec![false; graph.len()];
        search.visit(start);
    }
    (search.first, search.found)
}

pub fn path(graph: &[Vec<usize>]) -> Option<Vec<usize>> {
    search(graph, 1).0
}

pub fn count(graph: &[Vec<usize>]) -> u64 {
    search(graph, u64::MAX).1
}
