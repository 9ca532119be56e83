//! Diagnosis by imitation: make each classic mistake on the failing graph, and name one only if it
//! alone gives the learner's answer.

use backtrack_model::inputs::graphs::{Lists, arcs, from_edges, is_undirected};
use backtrack_model::task::rules::{first_shows_on, sole};

use super::input::Puzzle;

type Paths = Vec<Vec<usize>>;

/// Larger graphs have too many paths to list.
const MAX_IMITATED: usize = 6;

/// The mistake behind an answer to `path`.
pub fn behind_path(graph: &Lists, got: Option<&[usize]>) -> Option<&'static str> {
    let Some(route) = got else { return imitate(graph, 0, &|paths| paths.min(1)) };
    if route.len() == graph.len() + 1 && route.first() == route.last() {
        return Some(
            "A Hamiltonian path need not return to its start, and lists no vertex twice. A closed \
             tour is a Hamiltonian cycle; the cheapest one is the travelling salesman's.",
        );
    }
    let fits_undirected = || all_paths(&both_ways(graph), true).iter().any(|path| path == route);
    (graph.len() <= MAX_IMITATED && fits_undirected()).then_some(
        "This path goes against the direction of an edge. From `v`, step only to a vertex in \
         `graph[v]`; if you build the path while returning, reverse it at the end.",
    )
}

/// The mistake behind an answer to `count`.
pub fn behind_count(graph: &Lists, expected: u64, got: u64) -> Option<&'static str> {
    if got > 0 && expected % (1 << 32) == got {
        return Some("This is the right count, cut down to 32 bits. Keep every count in a `u64`.");
    }
    if graph.len() == 2 && is_undirected(graph) && (expected, got) == (2, 1) {
        return Some(
            "This is half of the right count. A path and its reverse count as two, so start from \
             every vertex, unmark each on the way back, and do not divide.",
        );
    }
    if graph.len() == 2 && (expected, got) == (1, 2) {
        return Some(
            "Only one of the two vertices starts a path here. From `v`, step only to a vertex in \
             `graph[v]`; and if you keep a memo, its key needs the current vertex as well as the \
             visited ones.",
        );
    }
    imitate(graph, got, &|paths| paths)
}

/// `answer` turns the number of paths that a search finds into what the task reports.
fn imitate(graph: &Lists, got: u64, answer: &dyn Fn(u64) -> u64) -> Option<&'static str> {
    if got == 0 && (graph.len() == 1 || *graph == [vec![1], vec![]]) {
        return Some(
            "The base case is missed. A path is complete as soon as it holds every vertex, even if \
             that is just one. It need not return to its start, as the travelling salesman must, \
             and its last vertex needs no way on.",
        );
    }
    if graph.len() > MAX_IMITATED {
        return None;
    }
    let gives_it = |search: &dyn Fn(&Lists) -> Paths| {
        let reports = |paths: Paths| answer(paths.len() as u64);
        let shows = |Puzzle { graph }: &Puzzle<MAX_IMITATED>| {
            reports(search(graph)) != reports(all_paths(graph, true))
        };
        reports(search(graph)) == got && first_shows_on(&Puzzle { graph: graph.clone() }, &shows)
    };
    sole([
        (
            gives_it(&|graph| {
                all_paths(graph, true).into_iter().filter(|path| path[0] == 0).collect()
            }),
            "This is the answer if paths must start at vertex 0. Try every vertex as the start.",
        ),
        (
            gives_it(&|graph| all_paths(graph, false)),
            "A search that never undoes a choice gives exactly this answer. When a vertex leads \
             nowhere, mark it unvisited again, so that another route can use it.",
        ),
        (
            gives_it(&|graph| all_paths(&both_ways(graph), true)),
            "This is the answer if every edge can be walked both ways. From `v`, step only to a \
             vertex in `graph[v]`.",
        ),
    ])
}

fn both_ways(graph: &Lists) -> Lists {
    from_edges(graph.len(), &arcs(graph).collect::<Vec<_>>(), false)
}

/// What the textbook search finds, with fresh marks for each start.
fn all_paths(graph: &Lists, undoes: bool) -> Paths {
    let mut search =
        Imitation { graph, undoes, visited: Vec::new(), path: Vec::new(), found: Vec::new() };
    for start in 0..graph.len() {
        search.visited = vec![false; graph.len()];
        search.visit(start);
    }
    search.found
}

struct Imitation<'a> {
    graph: &'a Lists,
    undoes: bool,
    visited: Vec<bool>,
    path: Vec<usize>,
    found: Paths,
}

impl Imitation<'_> {
    fn visit(&mut self, vertex: usize) {
        self.visited[vertex] = true;
        self.path.push(vertex);
        if self.path.len() == self.graph.len() {
            self.found.push(self.path.clone());
        }
        for &next in &self.graph[vertex] {
            if !self.visited[next] {
                self.visit(next);
            }
        }
        self.path.pop();
        self.visited[vertex] = !self.undoes;
    }
}
