//! Diagnosis by imitation: make each classic mistake on the failing graph, and name one only if it
//! alone gives the learner's answer.

use crate::task::graphs::{Lists, arcs, from_edges, is_undirected};
use crate::task::rules::sole;

/// Larger graphs have too many paths to list.
const MAX_IMITATED: usize = 7;

const NEED_NOT_CLOSE: &str = "A Hamiltonian path need not return to its start, and lists no vertex \
     twice. A closed tour is a Hamiltonian cycle; the cheapest one is the travelling salesman's.";

/// The mistake behind an answer to `path`.
pub fn behind_path(graph: &Lists, got: &Option<Vec<usize>>) -> Option<&'static str> {
    match got.as_deref() {
        Some([first, .., last]) if first == last && got.as_ref()?.len() == graph.len() + 1 => Some(NEED_NOT_CLOSE),
        Some(route) if route.len() < graph.len() => None,
        Some(route) if !is_undirected(graph) && all_paths(&both_ways(graph), true)?.iter().any(|path| path == route) => Some(
            "This path goes against the direction of an edge. From `v`, step only to a vertex in \
             `graph[v]`; if you build the path while returning, reverse it at the end.",
        ),
        Some(_) => None,
        None => behind_paths(graph, &|paths| paths.is_empty()),
    }
}

/// The mistake behind an answer to `count`.
pub fn behind_count(graph: &Lists, expected: u64, got: u64) -> Option<&'static str> {
    let imitated = behind_paths(graph, &|paths| paths.len() as u64 == got);
    if expected > u64::from(u32::MAX) && expected % (1 << 32) == got {
        return Some("This is the right count, cut down to 32 bits. Keep every count in a `u64`.");
    }
    if is_undirected(graph) && got > 0 && expected / 2 == got {
        return Some(
            "This is half of the right count. A path and its reverse count as two, so start from \
             every vertex and do not divide.",
        );
    }
    imitated
}

/// `fits` says whether a search that found these paths gives the learner's answer.
fn behind_paths(graph: &Lists, fits: &dyn Fn(&[Vec<usize>]) -> bool) -> Option<&'static str> {
    if graph.len() == 1 {
        return fits(&[]).then_some(
            "The base case is missed: a lone vertex is a whole path. A path is complete as soon \
             as it holds every vertex, and need not return to its start.",
        );
    }
    let right = all_paths(graph, true)?;
    let only = |keep: &dyn Fn(&[usize]) -> bool| fits(&right.iter().filter(|path| keep(path)).cloned().collect::<Vec<_>>());
    if only(&|path| path[0] == 0) {
        return Some("This is the answer if paths must start at vertex 0. Try every vertex as the start.");
    }
    sole([
        (only(&|path| graph[path[path.len() - 1]].contains(&path[0])), NEED_NOT_CLOSE),
        (
            fits(&all_paths(graph, false)?),
            "A search that never undoes a choice gives exactly this answer. When a vertex leads \
             nowhere, mark it unvisited again, so that another route can use it.",
        ),
        (
            fits(&all_paths(&both_ways(graph), true)?),
            "This is the answer if every edge can be walked both ways. From `v`, step only to a \
             vertex in `graph[v]`.",
        ),
    ])
}

fn both_ways(graph: &Lists) -> Lists {
    from_edges(graph.len(), &arcs(graph).collect::<Vec<_>>(), false)
}

/// What the textbook search finds, with fresh marks for each start, unless the graph is too large.
fn all_paths(graph: &Lists, undoes: bool) -> Option<Vec<Vec<usize>>> {
    if graph.len() > MAX_IMITATED {
        return None;
    }
    let mut search = Imitation { graph, undoes, visited: Vec::new(), path: Vec::new(), found: Vec::new() };
    for start in 0..graph.len() {
        search.visited = vec![false; graph.len()];
        search.visit(start);
    }
    Some(search.found)
}

struct Imitation<'a> {
    graph: &'a Lists,
    undoes: bool,
    visited: Vec<bool>,
    path: Vec<usize>,
    found: Vec<Vec<usize>>,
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
