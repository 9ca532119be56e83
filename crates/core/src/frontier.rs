//! An order of the vertices that keeps few of them in play at once.
//!
//! A sweep deals with the vertices one by one. Its frontier is those that are still to come but
//! have a neighbour behind them. The past can only affect the future through the frontier, so a
//! sweep's cost is exponential in the frontier's width rather than in the size of the graph.
//!
//! ```text
//! 0 - 1 - 2 - 3    The order 0 1 2 3 4 5 6 7 has four on its frontier at once.
//! |   |   |   |    The order 0 4 1 5 2 6 3 7 never has more than two.
//! 4 - 5 - 6 - 7
//! ```

use crate::{Bits, Graph};

/// Trying another first vertex stops once about this many vertices have been placed in all.
const PLACEMENTS: usize = 4096;

/// An order for sweeping an undirected graph, and a numbered slot for each vertex to occupy while
/// it is on the frontier.
///
/// ```
/// use backtrack_core::{Frontier, Graph};
///
/// let path = Graph::undirected(4, &[(0, 2), (2, 3), (3, 1)])?;
/// let frontier = Frontier::narrow(&path, 64).unwrap();
/// assert_eq!((frontier.order(), frontier.width()), (&[0, 2, 3, 1][..], 2));
/// # Ok::<(), backtrack_core::GraphError>(())
/// ```
#[derive(Debug, Clone)]
pub struct Frontier {
    order: Vec<usize>,
    /// Where each vertex stands in `order`.
    turns: Vec<usize>,
    slots: Vec<u8>,
    width: usize,
    /// A guess at the size of a sweep: two states for each occupied slot, at every step.
    cost: u128,
}

impl Frontier {
    /// The best of several greedy orders, or `None` if each needs more than `max_width` slots.
    /// There are never more than 64.
    pub fn narrow(graph: &Graph, max_width: usize) -> Option<Self> {
        let mut firsts: Vec<usize> = (0..graph.vertex_count()).collect();
        firsts.sort_by_key(|&vertex| graph.neighbour_slice(vertex).len());
        let tries = (PLACEMENTS / (firsts.len() + 1)).clamp(1, firsts.len() / 4 + 1);
        let orders = firsts.iter().take(tries).map(|&first| Self::greedy(graph, first, max_width));
        orders.flatten().min_by_key(|frontier| frontier.cost)
    }

    /// The vertices, in the order of the sweep.
    pub fn order(&self) -> &[usize] {
        &self.order
    }

    /// Where `vertex` stands in the order.
    pub fn turn(&self, vertex: usize) -> usize {
        self.turns[vertex]
    }

    /// The slot of `vertex`, from its first neighbour's turn to the end of its own.
    pub fn slot(&self, vertex: usize) -> usize {
        self.slots[vertex].into()
    }

    /// The number of slots.
    pub fn width(&self) -> usize {
        self.width
    }

    /// Always takes the vertex that brings the fewest newcomers onto the frontier.
    fn greedy(graph: &Graph, first: usize, max_width: usize) -> Option<Self> {
        let n = graph.vertex_count();
        let (turns, slots) = (vec![0; n], vec![0; n]);
        let mut plan = Self { order: Vec::with_capacity(n), turns, slots, width: 0, cost: 0 };
        let mut met = vec![false; n];
        let mut strangers: Vec<usize> = (0..n).map(|v| graph.neighbour_slice(v).len()).collect();
        let mut free_slots = Bits::below(max_width);
        let mut waiting: Vec<usize> = Vec::new();
        let mut restarts = std::iter::once(first).chain(0..n);

        for turn in 0..n {
            let best = waiting.iter().copied().min_by_key(|&vertex| strangers[vertex]);
            let vertex = best.or_else(|| restarts.find(|&vertex| !met[vertex]))?;
            for newcomer in std::iter::once(vertex).chain(graph.neighbours(vertex)) {
                if !std::mem::replace(&mut met[newcomer], true) {
                    let slot = free_slots.next()?;
                    plan.slots[newcomer] = slot as u8;
                    plan.width = plan.width.max(slot + 1);
                    graph.neighbours(newcomer).for_each(|other| strangers[other] -= 1);
                    waiting.push(newcomer);
                }
            }
            plan.cost += 1 << waiting.len();
            plan.order.push(vertex);
            plan.turns[vertex] = turn;
            waiting.retain(|&other| other != vertex);
            free_slots.0 |= 1 << plan.slots[vertex];
        }
        Some(plan)
    }
}
