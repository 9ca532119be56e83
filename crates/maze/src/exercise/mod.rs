//! The exercise that the course sets on this problem.

mod input;
mod makers;
mod mistakes;
mod tasks;
mod trace;

backtrack_model::exercise! {
    name: "maze",
    tasks: [path, shortest, all_paths],
    bounds: {
        /// The most rows or columns in the `correct` tier.
        MAX_SIDE: usize = 12,
        /// The most paths of any length from either end, since a search may walk them all.
        MAX_PATHS: usize = 160_000,
        /// The most paths that `all_paths` must list.
        MAX_LISTED: usize = 10_000,
        /// The side of the open mazes of the `scale` tier.
        SCALE_SIDE: usize = 100,
        /// The side of its maze that is one long corridor.
        SCALE_CORRIDOR: usize = 651,
    },
}
