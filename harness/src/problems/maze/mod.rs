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
        /// The side of the open mazes of the `scale` tier.
        SCALE_SIDE: usize = 100,
        /// The side of its maze that is one long corridor.
        SCALE_CORRIDOR: usize = 651,
    },
}
