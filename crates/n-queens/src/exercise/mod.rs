//! The exercise that the course sets on this problem.

mod input;
mod mistakes;
mod tasks;
mod trace;

pub use input::draw_queens;

backtrack_model::exercise! {
    name: "n-queens",
    tasks: [place, find_all, count],
    bounds: {
        /// The widest board of the `correct` tier.
        MAX_N: usize = 9,
        /// The widest board of the `scale` tier.
        SCALE_N: usize = 32,
    },
}
