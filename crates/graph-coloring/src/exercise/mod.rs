//! The exercise that the course sets on this problem.

mod input;
mod mistakes;
mod tasks;
mod trace;

backtrack_model::exercise! {
    name: "graph-coloring",
    tasks: [color, find_all, count],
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
