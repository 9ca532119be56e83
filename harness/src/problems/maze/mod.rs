//! Maze.

mod input;
mod makers;
mod mistakes;
mod solve;
mod tasks;
mod trace;

exercise! {
    name: "maze",
    solution: backtrack_maze::REFERENCE_SOURCE,
    tasks: [tasks::Path, tasks::Shortest, tasks::AllPaths],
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
