//! A route on the engine, grown a vertex at a time as one would by hand.

use backtrack_core::{Neighbours, Problem, Status};

use crate::{Shape, Tour};

/// The beginning of a route.
#[derive(Debug, Clone)]
pub struct Walk<'a> {
    tour: &'a Tour,
    route: Vec<usize>,
    visited: Vec<bool>,
}

impl<'a> Walk<'a> {
    pub(crate) fn new(tour: &'a Tour) -> Self {
        Self { tour, route: Vec::new(), visited: vec![false; tour.graph.vertex_count()] }
    }

    /// The vertices visited so far, in order.
    pub fn route(&self) -> &[usize] {
        &self.route
    }

    fn can_reach_the_rest(&self, end: usize) -> bool {
        let (mut reached, mut pending) = (self.visited.clone(), vec![end]);
        while let Some(vertex) = pending.pop() {
            let onward = self.tour.graph.neighbours(vertex);
            pending.extend(onward.filter(|&next| !std::mem::replace(&mut reached[next], true)));
        }
        !reached.contains(&false)
    }

    fn judge_whole_route(&self) -> Status {
        let either_way = self.tour.shape == Shape::Cycle && !self.tour.graph.is_directed();
        match self.tour.verify(&self.route) {
            Ok(()) if either_way && self.route.get(1) > self.route.last() => {
                Status::DeadEnd("this is another cycle, backwards")
            }
            Ok(()) => Status::Solved,
            Err(crate::Violation::Unused(..)) => Status::DeadEnd("a required edge was not used"),
            Err(_) => Status::DeadEnd("the cycle does not close"),
        }
    }
}

impl<'a> Problem for Walk<'a> {
    /// The next vertex.
    type Choice = usize;
    type Choices = std::iter::Chain<std::ops::Range<usize>, Neighbours<'a>>;
    type Solution = Vec<usize>;

    fn status(&self) -> Status {
        match self.route.last() {
            _ if self.route.len() == self.visited.len() => self.judge_whole_route(),
            Some(&end) if !self.can_reach_the_rest(end) => {
                Status::DeadEnd("an unvisited vertex can no longer be reached")
            }
            _ => Status::Open,
        }
    }

    fn choices(&self) -> Self::Choices {
        let no_steps = [].iter().map((|&vertex| vertex as usize) as fn(&u32) -> usize);
        match (self.route.last(), self.tour.shape) {
            (Some(&end), _) => (0..0).chain(self.tour.graph.neighbours(end)),
            (None, Shape::Path) => (0..self.visited.len()).chain(no_steps),
            (None, Shape::Cycle) => (0..1).chain(no_steps),
        }
    }

    fn objection(&self, vertex: usize) -> Option<&'static str> {
        self.visited[vertex].then_some("already visited")
    }

    fn choose(&mut self, vertex: usize) {
        self.route.push(vertex);
        self.visited[vertex] = true;
    }

    fn undo(&mut self, vertex: usize) {
        self.visited[vertex] = false;
        self.route.pop();
    }

    fn solution(&self) -> Vec<usize> {
        self.route.clone()
    }
}
