//! The exercise that the course sets on this problem.

mod input;
mod tasks;
mod trace;

backtrack_model::exercise! {
    name: "factorial",
    tasks: [factorial, digits],
    bounds: {
        /// The largest argument of `factorial`.
        MAX_N: u32 = 100,
        /// The largest argument of `digits`.
        MAX_DIGITS_N: u32 = 500,
    },
}
