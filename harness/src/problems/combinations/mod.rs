//! Combinations.

mod input;
mod mistakes;
mod solve;
mod tasks;
mod trace;

exercise! {
    name: "combinations",
    solution: backtrack_combinations::REFERENCE_SOURCE,
    tasks: [tasks::FindAll, tasks::Distinct],
    bounds: {
        /// The most items of the `correct` tier.
        MAX_ITEMS: usize = 12,
        /// The largest `k`.
        MAX_K: usize = 300,
        /// The most items of the `scale` tier.
        SCALE_ITEMS: usize = 60,
    },
}
