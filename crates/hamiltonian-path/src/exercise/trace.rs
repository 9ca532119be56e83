//! The search for a path, and the count that remembers what it has worked out.

use std::collections::HashMap;

use backtrack_model::inputs::graphs::Lists;
use backtrack_model::picture::{Mark, Picture};
use backtrack_model::trace::{Scene, Traced, Tracer, Until};

use super::input::{draw, tour};

pub fn search(graph: &Lists, tracer: &mut Tracer) -> Traced {
    let tour = tour(graph);
    tracer.search(
        tour.problem(),
        Until::First,
        Scene {
            label: &|walk, vertex| label(walk.route(), vertex),
            draw: &|walk, refused| draw_walk(graph, walk.route(), refused),
            stuck: "every neighbour is visited",
        },
    )
}

pub fn count(graph: &Lists, tracer: &mut Tracer) -> Traced {
    let mut counter = Counter { graph, route: Vec::new(), memo: HashMap::new() };
    tracer.enter("count", draw_walk(graph, &[], None))?;
    let total: u64 =
        (0..graph.len()).map(|start| counter.ways(start, 0, tracer)).sum::<Traced<_>>()?;
    tracer.give(total);
    Ok(())
}

struct Counter<'a> {
    graph: &'a Lists,
    route: Vec<usize>,
    /// The ways to finish from a vertex, with a set of others visited.
    memo: HashMap<(usize, u32), u64>,
}

impl Counter<'_> {
    fn ways(&mut self, vertex: usize, visited: u32, tracer: &mut Tracer) -> Traced<u64> {
        let label = label(&self.route, vertex);
        self.route.push(vertex);
        let picture = draw_walk(self.graph, &self.route, None);
        let mut ways = 0;
        if let Some(&known) = self.memo.get(&(vertex, visited)) {
            ways = known;
            tracer.recall(label, known, picture)?;
        } else {
            tracer.enter(label, picture)?;
            if self.route.len() == self.graph.len() {
                ways = 1;
                tracer.solution();
            }
            let now_visited = visited | 1 << vertex;
            for &next in self.graph[vertex].iter().filter(|&&next| now_visited >> next & 1 == 0) {
                ways += self.ways(next, now_visited, tracer)?;
            }
            self.memo.insert((vertex, visited), tracer.give(ways));
        }
        self.route.pop();
        Ok(ways)
    }
}

fn label(route: &[usize], next: usize) -> String {
    format!("{} {next}", if route.is_empty() { "start at" } else { "step to" })
}

fn draw_walk(graph: &Lists, route: &[usize], refused: Option<usize>) -> Picture {
    draw(graph, route, &|vertex| match Some(vertex) {
        this if this == refused => Some(Mark::Wrong),
        this => (this == route.last().copied()).then_some(Mark::Current),
    })
}
