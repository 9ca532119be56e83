//! Neighbour lists as inputs: their rules, all the small ones, random ones and named ones.

mod classes;
mod shapes;

pub use classes::{every_shape, regular_shapes};
pub use shapes::{pairs, plainest, shaped};

use super::{SeededRng, require};

/// `graph[v]` lists the neighbours of `v`.
pub type Lists = Vec<Vec<usize>>;

type Edges = Vec<(usize, usize)>;

/// Which edges a graph may have.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum EdgeKind {
    /// Each is listed at both ends, and none is a loop.
    Undirected,
    /// Any.
    Directed,
    /// They are directed, and close no cycle.
    Acyclic,
}

/// The rules of every graded graph. Only a directed one may have loops.
pub fn check(graph: &[Vec<usize>], directed: bool) -> Result<(), String> {
    require(!graph.is_empty(), "a graph has at least one vertex")?;
    let mut listed_by = vec![usize::MAX; graph.len()];
    for (from, to) in arcs(graph) {
        require(to < graph.len(), format_args!("vertex {from} lists {to}, which does not exist"))?;
        let is_new = std::mem::replace(&mut listed_by[to], from) != from;
        require(is_new, format_args!("vertex {from} lists {to} twice"))?;
    }
    let rule = "an undirected graph lists each edge at both ends, and has no self-loops";
    require(directed || is_undirected(graph), rule)
}

/// Whether each edge is listed at both of its ends, and none is a loop.
pub fn is_undirected(graph: &[Vec<usize>]) -> bool {
    let mut upward: Vec<_> = arcs(graph).filter(|(from, to)| from <= to).collect();
    let mut downward: Vec<_> =
        arcs(graph).filter(|(from, to)| from > to).map(|(u, v)| (v, u)).collect();
    upward.sort_unstable();
    downward.sort_unstable();
    upward == downward
}

/// Every (vertex, neighbour) pair, so an undirected edge comes twice.
pub fn arcs(graph: &[Vec<usize>]) -> impl Iterator<Item = (usize, usize)> {
    graph.iter().enumerate().flat_map(|(from, list)| list.iter().map(move |&to| (from, to)))
}

/// The sorted lists of these edges, less repeats and undirected loops.
pub fn from_edges(n: usize, edges: &[(usize, usize)], directed: bool) -> Lists {
    let mut graph = vec![Vec::new(); n];
    for &(from, to) in edges.iter().filter(|(from, to)| directed || from != to) {
        graph[from].push(to);
        graph[to].extend((!directed).then_some(from));
    }
    for list in &mut graph {
        list.sort_unstable();
        list.dedup();
    }
    graph
}

/// The graph on `n` vertices with the edges that are `joined`. An undirected pair is asked about
/// once, lower vertex first; a directed one both ways, and as a loop too.
pub fn from_fn(n: usize, directed: bool, joined: &mut dyn FnMut(usize, usize) -> bool) -> Lists {
    let pairs = (0..n * n).map(|pair| (pair / n, pair % n));
    from_edges(
        n,
        &pairs.filter(|&(u, v)| (directed || u < v) && joined(u, v)).collect::<Vec<_>>(),
        directed,
    )
}

/// Every graph on exactly `n` vertices: 2^(n²) if directed, and else 2^(n(n-1)/2).
pub fn every(n: usize, directed: bool) -> Vec<Lists> {
    let pairs = if directed { n * n } else { n * (n - 1) / 2 };
    let graph = |code: u32| {
        let mut bits = (0..pairs).map(|pair| code >> pair & 1 == 1);
        from_fn(n, directed, &mut |_, _| bits.next() == Some(true))
    };
    (0..1 << pairs).map(graph).collect()
}

/// The same graph with its vertices renumbered and each list in a random order.
pub fn scrambled(graph: &[Vec<usize>], rng: &mut SeededRng) -> Lists {
    renamed(graph, &rng.shuffled(0..graph.len()), rng)
}

fn renamed(graph: &[Vec<usize>], labels: &[usize], rng: &mut SeededRng) -> Lists {
    let mut renamed = vec![Vec::new(); graph.len()];
    for (list, &label) in graph.iter().zip(labels) {
        renamed[label] = rng.shuffled(list.iter().map(|&neighbour| labels[neighbour]));
    }
    renamed
}

/// The same graph with one edge added, taken out or moved.
pub fn nudged(graph: &[Vec<usize>], directed: bool, rng: &mut SeededRng) -> Lists {
    let n = graph.len();
    let mut edges: Edges = arcs(graph).filter(|(from, to)| directed || from < to).collect();
    let (removes, adds) = rng.pick(&[(true, false), (false, true), (true, true)]);
    if removes && !edges.is_empty() {
        edges.swap_remove(rng.below(edges.len()));
    }
    edges.extend(adds.then(|| (rng.below(n), rng.below(n))));
    from_edges(n, &edges, directed)
}

/// The paths of any length that begin at one of `starts` and repeat no vertex, which are the calls
/// of a search with no pruning, in any order. Counting stops once it is past `most`.
pub fn paths_from(graph: &Lists, starts: impl IntoIterator<Item = usize>, most: usize) -> usize {
    fn count(graph: &Lists, end: usize, on_path: &mut [bool], room: usize) -> usize {
        let mut paths = 1;
        on_path[end] = true;
        for &next in &graph[end] {
            if !on_path[next] && paths <= room {
                paths += count(graph, next, on_path, room - paths);
            }
        }
        on_path[end] = false;
        paths
    }
    let mut on_path = vec![false; graph.len()];
    let add = |paths, start| paths + count(graph, start, &mut on_path, most.saturating_sub(paths));
    starts.into_iter().fold(0, add)
}

/// The squares of a board, each joined to those that share a side with it.
pub fn grid(rows: usize, cols: usize) -> Lists {
    from_fn(rows * cols, false, &mut |u, v| v == u + cols || v == u + 1 && v % cols > 0)
}

/// The corners and edges of a cube.
pub fn hypercube(dimensions: usize) -> Lists {
    from_fn(1 << dimensions, false, &mut |u, v| (u ^ v).is_power_of_two())
}

/// A pentagon, joined by spokes to a pentagram.
pub fn petersen() -> Lists {
    let edges: Vec<_> =
        (0..5).flat_map(|v| [(v, (v + 1) % 5), (v, 5 + v), (5 + v, 5 + (v + 2) % 5)]).collect();
    from_edges(10, &edges, false)
}

/// A scrambled directed graph in layers, each vertex with two edges into the next. It has countless
/// paths, none longer than `count`. If `cyclic`, an edge leads back from the last layer.
pub fn layers(count: usize, width: usize, cyclic: bool, rng: &mut SeededRng) -> Lists {
    let mut edges = Vec::new();
    for from in 0..(count - 1) * width {
        let next_layer = (from / width + 1) * width;
        edges.extend([(from, from + width), (from, next_layer + rng.below(width))]);
    }
    let last = count * width - 1;
    edges.extend(cyclic.then(|| (last, last - rng.size(2..=5) * width)));
    scrambled(&from_edges(count * width, &edges, true), rng)
}
