//! The exercise that the course sets on this problem.

mod input;
mod tasks;
mod trace;

backtrack_model::exercise! {
    name: "rat-in-maze",
    tasks: [route, count],
    bounds: {
        /// The most rows or columns in the `correct` tier.
        MAX_SIDE: usize = 10,
        /// The most rows plus columns of any grid, so that every count fits in 64 bits.
        SCALE_SIDES: usize = 66,
    },
}
