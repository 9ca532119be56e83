//! Factorial.

mod input;
mod solve;
mod tasks;
mod trace;

exercise! {
    name: "factorial",
    solution: backtrack_factorial::REFERENCE_SOURCE,
    tasks: [tasks::InAWord, tasks::Digits],
    bounds: {
        /// The largest argument of `factorial`.
        MAX_N: u32 = 100,
        /// The largest argument of `digits`.
        MAX_DIGITS_N: u32 = 500,
    },
}
