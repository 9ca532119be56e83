//! The exercise that the course sets on this problem.

mod fresh;
mod input;
mod mistakes;
mod plain;
mod scale;
mod tasks;
mod trace;

pub use input::picture;

backtrack_model::exercise! {
    name: "sudoku",
    tasks: [solve, count],
    bounds: {
        /// The side of the smaller grids.
        MIN_SIDE: usize = 4,
        /// The side of the larger grids.
        MAX_SIDE: usize = 9,
        /// The most empty cells in the `correct` tier.
        MAX_EMPTY: usize = 56,
        /// The most steps of the textbook search there.
        MAX_STEPS: usize = 30_000,
    },
}
