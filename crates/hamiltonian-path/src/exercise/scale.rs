//! Large graphs. Those for `path` have a huge tree, which the stated pruning cuts near its root
//! wherever the search starts and however it orders its steps.

use backtrack_core::{Budget, Search};
use backtrack_model::inputs::SeededRng;
use backtrack_model::inputs::graphs::{Lists, from_fn, scrambled};

use super::input::tour;
use super::{SCALE_COUNT, SCALE_PATH};

/// The size of the cliques in a chain.
const CLIQUE: usize = 5;

pub fn for_path(rng: &mut SeededRng) -> Vec<Lists> {
    let graphs = [too_many_tails(rng), islands(rng), chain(false), chain(true)];
    graphs.iter().map(|graph| scrambled(graph, rng)).collect()
}

/// Graphs with millions or billions of paths. The larger are the sparser, to keep a memo small.
pub fn for_count(rng: &mut SeededRng) -> Vec<Lists> {
    let dense = |(n, directed, percent)| {
        let graph = from_fn(n, directed, &mut |u, v| u.abs_diff(v) < 4 || rng.chance(percent));
        scrambled(&graph, rng)
    };
    [
        (11, false, 90),
        (SCALE_COUNT - 2, true, 80),
        (SCALE_COUNT - 1, false, 70),
        (SCALE_COUNT, false, 5),
    ]
    .map(dense)
    .into()
}

/// The graph, if its whole tree is small once the search turns back from what it cannot reach.
pub fn easy_when_pruned(graph: Lists) -> Option<Lists> {
    let is_easy = Search::new(tour(&graph).problem())
        .count_within(&Budget::unlimited().with_nodes(3000))
        .is_ok();
    is_easy.then_some(graph)
}

/// A dense core with four tails, each of which would have to be an end. Only degrees show it.
fn too_many_tails(rng: &mut SeededRng) -> Lists {
    let core = SCALE_PATH / 2;
    from_fn(core + 4, false, &mut |u, v| {
        if v < core { v < u + 4 || rng.chance(50) } else { v == core + u }
    })
}

/// Two dense halves with nothing between them. Only reach shows it.
fn islands(rng: &mut SeededRng) -> Lists {
    from_fn(SCALE_PATH * 2 / 3, false, &mut |u, v| u % 2 == v % 2 && (v < u + 8 || rng.chance(50)))
}

/// Cliques joined in a row by single edges. A path must finish each before it crosses to the next.
fn chain(one_way: bool) -> Lists {
    from_fn(SCALE_PATH, one_way, &mut |u, v| v == u + 1 || u != v && u / CLIQUE == v / CLIQUE)
}
