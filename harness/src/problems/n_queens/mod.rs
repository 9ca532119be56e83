//! N queens.

mod input;
mod mistakes;
mod solve;
mod tasks;
mod trace;

exercise! {
    name: "n-queens",
    solution: backtrack_n_queens::REFERENCE_SOURCE,
    tasks: [tasks::Place, tasks::FindAll, tasks::Count],
    bounds: {
        /// The widest board of the `correct` tier.
        MAX_N: usize = 9,
        /// The widest board of the `scale` tier.
        SCALE_N: usize = 32,
    },
}
