//! Graph colouring.

mod input;
mod mistakes;
mod solve;
mod tasks;
mod trace;

exercise! {
    name: "graph-coloring",
    solution: backtrack_graph_coloring::REFERENCE_SOURCE,
    tasks: [tasks::Color, tasks::FindAll, tasks::Count],
    bounds: {
        /// The most vertices in the `correct` tier.
        MAX_VERTICES: usize = 12,
        /// The most ways to give out colours, rightly or not. It bounds the tree of any search.
        MAX_ASSIGNMENTS: usize = 600_000,
        /// The most colourings that `find_all` must list.
        MAX_LISTED: usize = 10_000,
        /// The most colours in either tier.
        MAX_K: usize = 12,
        /// The most vertices in the `scale` tier.
        SCALE_VERTICES: usize = 120,
    },
}
