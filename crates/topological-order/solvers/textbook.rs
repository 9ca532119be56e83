//! One backtracking search for all three tasks, which looks through every vertex for a ready one.

struct Search<'a> {
    graph: &'a [Vec<usize>],
    waiting: Vec<i32>,
    used: Vec<bool>,
    order: Vec<usize>,
}

impl Search<'_> {
    /// Returns false as soon as `found` does.
    fn extend(&mut self, found: &mut dyn FnMut(&[usize]) -> bool) -> bool {
        if self.order.len() == self.graph.len() {
            return found(&self.order);
        }
        for vertex in 0..self.graph.len() {
            if self.used[vertex] || self.waiting[vertex] != 0 {
                continue;
            }
            self.used[vertex] = true;
            self.order.push(vertex);
            self.release(vertex, -1);
            if !self.extend(found) {
                return false;
            }
            self.release(vertex, 1);
            self.order.pop();
            self.used[vertex] = false;
        }
        true
    }

    fn release(&mut self, vertex: usize, change: i32) {
        for &next in &self.graph[vertex] {
            self.waiting[next] += change;
        }
    }
}

fn search(graph: &[Vec<usize>], found: &mut dyn FnMut(&[usize]) -> bool) {
    let n = graph.len();
    let mut search = Search { graph, waiting: vec![0; n], used: vec![false; n], order: vec![] };
    (0..n).for_each(|each| search.release(each, 1));
    search.extend(found);
}

pub fn order(graph: &[Vec<usize>]) -> Option<Vec<usize>> {
    let mut first = None;
    search(graph, &mut |order| first.replace(order.to_vec()).is_some());
    first
}

pub fn find_all(graph: &[Vec<usize>]) -> Vec<Vec<usize>> {
    let mut all = Vec::new();
    search(graph, &mut |order| {
        all.push(order.to_vec());
        true
    });
    all
}

pub fn count(graph: &[Vec<usize>]) -> u64 {
    let mut total = 0;
    search(graph, &mut |_| {
        total += 1;
        true
    });
    total
}
