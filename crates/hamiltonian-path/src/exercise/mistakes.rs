//! Diagnosis by imitation: make each classic mistake on the failing graph, and name one only if it
//! alone gives the learner's answer.

use backtrack_model::inputs::graphs::{Lists, arcs, from_edges, is_undirected};
use backtrack_model::task::rules::sole;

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
    let fits_undirected = || all_paths(&both_ways(graph)).iter().any(|path| path == route);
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
    if is_undirected(graph) && expected == 2 * got {
        return Some(
            "This is half of the right count. A path and its reverse count as two, so start from \
             every vertex, and do not divide.",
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
    let gives_it = |paths: usize| answer(paths as u64) == got;
    sole([
        (
            gives_it(all_paths(graph).iter().filter(|path| path[0] == 0).count()),
            "This is the answer if paths must start at vertex 0. Try every vertex as the start.",
        ),
        (
            gives_it(all_paths(&both_ways(graph)).len()),
            "This is the answer if every edge can be walked both ways. From `v`, step only to a \
             vertex in `graph[v]`.",
        ),
    ])
}

fn both_ways(graph: &Lists) -> Lists {
    from_edges(graph.len(), &arcs(graph).collect::<Vec<_>>(), false)
}

fn all_paths(graph: &Lists) -> Vec<Vec<usize>> {
    let mut paths = Vec::from_iter((0..graph.len()).map(|start| vec![start]));
    for _ in 1..graph.len() {
        let longer = paths.iter().flat_map(|path| {
            let steps = graph[path[path.len() - 1]].iter().filter(|next| !path.contains(next));
            steps.map(|&next| [path, &[next][..]].concat())
        });
        paths = longer.collect();
    }
    paths
}
