//! The exercise that the course sets on this problem.

mod input;
mod mistakes;
mod tasks;
mod trace;

backtrack_model::exercise! {
    name: "subset-sum",
    tasks: [find, count],
    bounds: {
        /// The most items of the `correct` tier.
        MAX_ITEMS: usize = 12,
        /// The items of the `scale` tier.
        SCALE_ITEMS: usize = 36,
    },
}
