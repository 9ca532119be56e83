//! The exercise that the course sets on this problem.

mod input;
mod mistakes;
mod scale;
mod tasks;
mod trace;

pub use input::draw_tour;

backtrack_model::exercise! {
    name: "knights-tour",
    tasks: [tour, find_all, count],
    bounds: {
        /// The most rows or columns in the `correct` tier.
        MAX_SIDE: usize = 8,
        /// The most paths of any length, since a search with no pruning walks them all.
        MAX_PATHS: usize = 2_000_000,
        /// The most rows or columns in the `scale` tier.
        SCALE_SIDE: usize = 10,
    },
}
