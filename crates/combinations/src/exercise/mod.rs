//! The exercise that the course sets on this problem.

mod input;
mod mistakes;
mod tasks;
mod trace;

backtrack_model::exercise! {
    name: "combinations",
    tasks: [find_all, distinct],
    bounds: {
        /// The most items of the `correct` tier.
        MAX_ITEMS: usize = 12,
        /// The largest `k`.
        MAX_K: usize = 300,
        /// The most items of the `scale` tier.
        SCALE_ITEMS: usize = 60,
    },
}
