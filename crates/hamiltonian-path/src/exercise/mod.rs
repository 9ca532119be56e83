//! The exercise that the course sets on this problem.

mod input;
mod mistakes;
mod scale;
mod tasks;
mod trace;

backtrack_model::exercise! {
    name: "hamiltonian-path",
    tasks: [path, count],
    bounds: {
        /// The most vertices in the `correct` tier.
        MAX_VERTICES: usize = 10,
        /// The most paths of any length, since a search with no pruning may walk them all.
        MAX_PATHS: usize = 130_000,
        /// The most vertices for `path` in the `scale` tier.
        SCALE_PATH: usize = 60,
        /// The most vertices for `count` in the `scale` tier, or anywhere else.
        SCALE_COUNT: usize = 16,
    },
}
