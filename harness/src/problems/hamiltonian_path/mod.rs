//! Hamiltonian paths.

mod input;
mod mistakes;
mod scale;
mod solve;
mod tasks;
mod trace;

exercise! {
    name: "hamiltonian-path",
    solution: backtrack_hamiltonian_path::REFERENCE_SOURCE,
    tasks: [tasks::Path, tasks::Count],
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
