//! A greedy hunt for many vertices that are all neighbours, and so all need different colours.
//!
//! ```text
//! 0 - 1    From 0, the candidates are 1, 2 and 3. Adding 2 leaves the most: 1 and 3.
//! | \ |    Adding either of those leaves none, so the clique has three vertices.
//! 3 - 2
//! ```

use backtrack_core::{Budget, GaveUp, Graph};

/// Grows one clique from each vertex, those of highest degree first.
pub struct Cliques<'a> {
    graph: &'a Graph,
    untried: Vec<usize>,
    /// All false between uses.
    marked: Vec<bool>,
}

impl<'a> Cliques<'a> {
    pub fn new(graph: &'a Graph) -> Self {
        let mut untried: Vec<usize> = (0..graph.vertex_count()).collect();
        untried.sort_by_key(|&vertex| graph.neighbours(vertex).len());
        Self { graph, marked: vec![false; untried.len()], untried }
    }

    /// Whether a clique of more than `size` vertices turns up in about `steps` steps.
    pub fn find_larger_than(
        &mut self,
        size: usize,
        steps: u64,
        budget: &Budget,
    ) -> Result<bool, GaveUp> {
        let (mut meter, mut spent) = (budget.meter(), 0);
        while spent <= steps
            && let Some(first) = self.untried.pop()
        {
            let mut members = 1;
            let mut candidates: Vec<usize> = self.graph.neighbours(first).collect();
            while members + candidates.len() > size {
                if members > size {
                    return Ok(true);
                }
                meter.spend(candidates.len() as u64)?;
                spent += candidates.len() as u64 / 4;
                candidates = self.after_best(&candidates);
                members += 1;
            }
        }
        Ok(false)
    }

    /// The candidates that are left after adding the one that leaves the most.
    fn after_best(&mut self, candidates: &[usize]) -> Vec<usize> {
        candidates.iter().for_each(|&vertex| self.marked[vertex] = true);
        let left_by = |&vertex: &usize| self.graph.neighbours(vertex).filter(|&v| self.marked[v]);
        let best = candidates.iter().max_by_key(|vertex| left_by(vertex).count());
        let left = best.into_iter().flat_map(left_by).collect();
        candidates.iter().for_each(|&vertex| self.marked[vertex] = false);
        left
    }
}
