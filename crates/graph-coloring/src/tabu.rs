//! Local search, after Hertz and de Werra: colour everything, then repair the clashes.
//!
//! Each move recolours a clashing vertex in the way that leaves the fewest clashes, even if that
//! is more than before. A vertex may not return to a colour for a while, which stops the search
//! from going round in circles. It finds many colourings that backtracking cannot, but it can
//! never show that there is none.
//!
//! ```text
//! R - G - G - R    one clash
//! R - R - G - R    still one, but the second vertex may not go back to G
//! G - R - G - R    none
//! ```

use backtrack_core::{Budget, GaveUp, Graph};
use fastrand::Rng;

/// Weighing this many moves takes about as long as one node of the engine.
const MOVES_PER_STEP: usize = 32;

pub struct Tabu<'a> {
    graph: &'a Graph,
    palette: usize,
    colors: Vec<usize>,
    /// For each vertex and colour, how many neighbours have that colour.
    nearby: Vec<i32>,
    /// For each vertex and colour, the number of moves at which it is allowed again.
    banned_until: Vec<u64>,
    /// Every vertex that clashes, and some that did lately.
    suspects: Vec<usize>,
    suspected: Vec<bool>,
    moves: u64,
    rng: Rng,
}

impl<'a> Tabu<'a> {
    /// Starts by giving each vertex in turn the colour that clashes least. `palette` is not 0.
    pub fn new(graph: &'a Graph, palette: usize) -> Self {
        let n = graph.vertex_count();
        let (mut colors, mut nearby) = (Vec::new(), vec![0; n * palette]);
        for vertex in 0..n {
            let color = (0..palette).min_by_key(|color| nearby[vertex * palette + color]);
            let color = color.expect("with no colours, the engine answers first");
            graph.neighbours(vertex).for_each(|other| nearby[other * palette + color] += 1);
            colors.push(color);
        }
        let (suspects, suspected) = ((0..n).collect(), vec![true; n]);
        let (banned_until, rng) = (vec![0; n * palette], Rng::with_seed(1));
        Self { graph, palette, colors, nearby, banned_until, suspects, suspected, moves: 0, rng }
    }

    /// Carries on for about `steps` steps, and gives the colouring if no clash is left.
    pub fn run(&mut self, steps: u64, budget: &Budget) -> Result<Option<Vec<usize>>, GaveUp> {
        let (mut meter, mut spent) = (budget.meter(), 0);
        while spent <= steps {
            self.suspects.retain(|&vertex| {
                self.suspected[vertex] =
                    self.nearby[vertex * self.palette + self.colors[vertex]] > 0;
                self.suspected[vertex]
            });
            if self.suspects.is_empty() {
                return Ok(Some(self.colors.clone()));
            }
            let cost = 1 + (self.suspects.len() * self.palette / MOVES_PER_STEP) as u64;
            meter.spend(cost)?;
            spent += cost;
            self.moves += 1;
            if let Some((vertex, color)) = self.best_move() {
                self.recolor(vertex, color);
            }
        }
        Ok(None)
    }

    /// One of the best moves that are allowed, picked at random.
    fn best_move(&mut self) -> Option<(usize, usize)> {
        let (mut best, mut best_change, mut ties) = (None, i32::MAX, 0);
        for &vertex in &self.suspects {
            let row = vertex * self.palette..(vertex + 1) * self.palette;
            let (nearby, banned_until) = (&self.nearby[row.clone()], &self.banned_until[row]);
            let own = self.colors[vertex];
            for (color, (&clashes, &ban)) in nearby.iter().zip(banned_until).enumerate() {
                let change = clashes - nearby[own];
                if change <= best_change && color != own && ban <= self.moves {
                    ties = if change == best_change { ties + 1 } else { 1 };
                    best_change = change;
                    if self.rng.u32(..ties) == 0 {
                        best = Some((vertex, color));
                    }
                }
            }
        }
        best
    }

    fn recolor(&mut self, vertex: usize, color: usize) {
        let old = std::mem::replace(&mut self.colors[vertex], color);
        // Galinier and Hao's length of ban: longer while there are many clashes.
        let ban = self.rng.u64(1..=10) + 3 * self.suspects.len() as u64 / 5;
        self.banned_until[vertex * self.palette + old] = self.moves + ban;
        for neighbour in self.graph.neighbours(vertex) {
            self.nearby[neighbour * self.palette + old] -= 1;
            self.nearby[neighbour * self.palette + color] += 1;
            if self.colors[neighbour] == color && !self.suspected[neighbour] {
                self.suspected[neighbour] = true;
                self.suspects.push(neighbour);
            }
        }
    }
}
