//! The exercise that the course sets on this problem.

mod input;
mod makers;
mod mistakes;
mod tasks;
mod trace;

backtrack_model::exercise! {
    name: "dfs",
    tasks: [preorder, components, find_cycle],
    bounds: {
        /// The most vertices in the `correct` tier.
        MAX_VERTICES: usize = 80,
        /// The most paths in a graph for `find_cycle`, which may try them all.
        MAX_PATHS: usize = 80_000,
        /// The length of the longest paths of the `scale` tier.
        SCALE_DEPTH: usize = 200_000,
        /// The vertices of its graphs for `find_cycle`.
        SCALE_VERTICES: usize = 50_000,
    },
}
