//! The Tower of Hanoi.

mod input;
mod solve;
mod tasks;
mod trace;

exercise! {
    name: "hanoi",
    solution: backtrack_hanoi::REFERENCE_SOURCE,
    tasks: [tasks::Moves, tasks::MoveAt],
    bounds: {
        /// The tallest tower of the `correct` tier.
        MAX_DISKS: u32 = 10,
        /// The tallest tower of the `scale` tier.
        SCALE_DISKS: u32 = 50,
    },
}
