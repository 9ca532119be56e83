//! Subset sum.

mod amounts;
mod input;
mod mistakes;
mod solve;
mod tasks;
mod trace;

exercise! {
    name: "subset-sum",
    solution: backtrack_subset_sum::REFERENCE_SOURCE,
    tasks: [tasks::Find, tasks::Count],
    bounds: {
        /// The most items of the `correct` tier.
        MAX_ITEMS: usize = 12,
        /// The items of the `scale` tier.
        SCALE_ITEMS: usize = 36,
    },
}
