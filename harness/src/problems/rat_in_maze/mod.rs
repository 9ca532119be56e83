//! Rat in a maze.

mod input;
mod solve;
mod tasks;
mod trace;

exercise! {
    name: "rat-in-maze",
    solution: backtrack_rat_in_maze::REFERENCE_SOURCE,
    tasks: [tasks::Route, tasks::Count],
    bounds: {
        /// The most rows or columns in the `correct` tier.
        MAX_SIDE: usize = 10,
        /// The most rows plus columns of any grid, so that every count fits in 64 bits.
        SCALE_SIDES: usize = 66,
    },
}
