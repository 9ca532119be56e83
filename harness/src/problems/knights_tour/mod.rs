//! The knight's tour.

mod input;
mod mistakes;
mod scale;
mod solve;
mod tasks;
mod trace;

exercise! {
    name: "knights-tour",
    solution: backtrack_knights_tour::REFERENCE_SOURCE,
    tasks: [tasks::AnyTour, tasks::FindAll, tasks::Count],
    bounds: {
        /// The most rows or columns in the `correct` tier.
        MAX_SIDE: usize = 8,
        /// The most paths of any length, since a search with no pruning walks them all.
        MAX_PATHS: usize = 2_000_000,
        /// The most rows or columns in the `scale` tier.
        SCALE_SIDE: usize = 10,
    },
}
