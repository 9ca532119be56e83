//! Topological order: the model answer.
//!
//! A vertex is *ready* when every vertex with an edge to it has been placed. Placing a ready vertex
//! never spoils anything, so one order needs no backtracking. Listing them all tries each ready
//! vertex in turn. Their number depends only on the set placed so far, so it can be remembered.

use std::collections::HashMap;

/// Any order, or `None` if there is a cycle, whose vertices never become ready.
pub fn order(graph: &[Vec<usize>]) -> Option<Vec<usize>> {
    let mut schedule = Schedule::new(graph);
    let mut ready = schedule.ready();
    while let Some(vertex) = ready.pop() {
        schedule.place(vertex);
        for &next in &graph[vertex] {
            if schedule.waiting_for[next] == 0 {
                ready.push(next);
            }
        }
    }
    schedule.is_complete().then_some(schedule.order)
}

/// Every order.
pub fn find_all(graph: &[Vec<usize>]) -> Vec<Vec<usize>> {
    let mut all = Vec::new();
    Schedule::new(graph).list(&mut all);
    all
}

/// The number of orders.
pub fn count(graph: &[Vec<usize>]) -> u64 {
    Schedule::new(graph).count(&mut HashMap::new())
}

struct Schedule<'a> {
    graph: &'a [Vec<usize>],
    order: Vec<usize>,
    placed: Vec<bool>,
    /// For each vertex, its edges from vertices that are not placed.
    waiting_for: Vec<usize>,
}

impl<'a> Schedule<'a> {
    fn new(graph: &'a [Vec<usize>]) -> Self {
        let mut waiting_for = vec![0; graph.len()];
        for neighbours in graph {
            for &next in neighbours {
                waiting_for[next] += 1;
            }
        }
        Self { graph, order: Vec::new(), placed: vec![false; graph.len()], waiting_for }
    }

    /// Adds to `all` every way to finish the order.
    fn list(&mut self, all: &mut Vec<Vec<usize>>) {
        if self.is_complete() {
            all.push(self.order.clone());
        }
        for vertex in self.ready() {
            self.place(vertex); // choose
            self.list(all);
            self.take_back(vertex); // undo
        }
    }

    /// The number of ways to finish the order.
    fn count(&mut self, memo: &mut HashMap<Vec<bool>, u64>) -> u64 {
        if let Some(&known) = memo.get(&self.placed) {
            return known;
        }
        let mut ways = u64::from(self.is_complete());
        for vertex in self.ready() {
            self.place(vertex);
            ways += self.count(memo);
            self.take_back(vertex);
        }
        memo.insert(self.placed.clone(), ways);
        ways
    }

    fn is_complete(&self) -> bool {
        self.order.len() == self.graph.len()
    }

    fn ready(&self) -> Vec<usize> {
        (0..self.graph.len()).filter(|&v| !self.placed[v] && self.waiting_for[v] == 0).collect()
    }

    fn place(&mut self, vertex: usize) {
        self.order.push(vertex);
        self.placed[vertex] = true;
        for &next in &self.graph[vertex] {
            self.waiting_for[next] -= 1;
        }
    }

    fn take_back(&mut self, vertex: usize) {
        self.order.pop();
        self.placed[vertex] = false;
        for &next in &self.graph[vertex] {
            self.waiting_for[next] += 1;
        }
    }
}
