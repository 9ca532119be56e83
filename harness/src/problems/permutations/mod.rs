//! Permutations.

pub(super) mod input;
mod mistakes;
mod solve;
mod tasks;
mod trace;

exercise! {
    name: "permutations",
    solution: backtrack_permutations::REFERENCE_SOURCE,
    tasks: [tasks::FindAll, tasks::Distinct],
    bounds: {
        /// The most items of the `correct` tier.
        MAX_ITEMS: usize = 7,
        /// The most items of the `scale` tier.
        SCALE_ITEMS: usize = 20,
    },
}
