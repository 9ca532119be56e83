//! Hamiltonian paths: the model answer.
//!
//! To find a path, grow one a vertex at a time, and turn back as soon as the unvisited vertices
//! cannot all be fitted in. To count paths, notice that the ways to finish one depend only on
//! which vertices it has visited and where it stands, so each such pair is worked out once.

/// Any path that visits every vertex once.
pub fn path(graph: &[Vec<usize>]) -> Option<Vec<usize>> {
    let mut walk = Walk { graph, path: Vec::new(), visited: vec![false; graph.len()] };
    (0..graph.len()).any(|start| walk.step_to(start)).then_some(walk.path)
}

/// The number of such paths, as sequences of vertices.
pub fn count(graph: &[Vec<usize>]) -> u64 {
    let mut memo = vec![vec![None; 1 << graph.len()]; graph.len()];
    let everything = (1 << graph.len()) - 1;
    (0..graph.len()).map(|start| ways_to_finish(graph, start, everything, &mut memo)).sum()
}

/// The number of paths that begin at `vertex` and visit just the vertices whose bits are in `left`.
fn ways_to_finish(
    graph: &[Vec<usize>],
    vertex: usize,
    left: usize,
    memo: &mut [Vec<Option<u64>>],
) -> u64 {
    let rest = left - (1 << vertex);
    if rest == 0 {
        return 1;
    }
    if let Some(known) = memo[vertex][rest] {
        return known;
    }
    let mut ways = 0;
    for &next in &graph[vertex] {
        if rest & (1 << next) != 0 {
            ways += ways_to_finish(graph, next, rest, memo);
        }
    }
    memo[vertex][rest] = Some(ways);
    ways
}

struct Walk<'a> {
    graph: &'a [Vec<usize>],
    path: Vec<usize>,
    visited: Vec<bool>,
}

impl Walk<'_> {
    /// Adds `vertex` and tries to finish the path. If that fails, the path is left as it was.
    fn step_to(&mut self, vertex: usize) -> bool {
        self.path.push(vertex); // choose
        self.visited[vertex] = true;
        if self.path.len() == self.graph.len() {
            return true;
        }
        if self.can_reach_the_rest(vertex) && self.dead_ends(vertex) <= 1 {
            for &next in &self.graph[vertex] {
                if !self.visited[next] && self.step_to(next) {
                    return true;
                }
            }
        }
        self.visited[vertex] = false; // undo
        self.path.pop();
        false
    }

    /// Whether every unvisited vertex can be reached from `end` without crossing the path.
    fn can_reach_the_rest(&self, end: usize) -> bool {
        let mut reached = self.visited.clone();
        let mut to_explore = vec![end];
        while let Some(vertex) = to_explore.pop() {
            for &next in &self.graph[vertex] {
                if !reached[next] {
                    reached[next] = true;
                    to_explore.push(next);
                }
            }
        }
        !reached.contains(&false)
    }

    /// The number of unvisited vertices that the path could enter but not leave again, other than
    /// by the way it came. Each of them would have to be the last.
    fn dead_ends(&self, end: usize) -> usize {
        let mut stuck: Vec<bool> = self.visited.iter().map(|visited| !visited).collect();
        for from in (0..self.graph.len()).filter(|&from| from == end || !self.visited[from]) {
            for &vertex in &self.graph[from] {
                let leads_on = |&to: &usize| !self.visited[to] && to != from;
                if self.graph[vertex].iter().any(leads_on) {
                    stuck[vertex] = false;
                }
            }
        }
        stuck.iter().filter(|&&stuck| stuck).count()
    }
}
