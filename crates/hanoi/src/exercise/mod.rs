//! The exercise that the course sets on this problem.

mod input;
mod tasks;
mod trace;

pub use input::position;

backtrack_model::exercise! {
    name: "hanoi",
    tasks: [moves, move_at],
    bounds: {
        /// The tallest tower of the `correct` tier.
        MAX_DISKS: u32 = 10,
        /// The tallest tower of the `scale` tier.
        SCALE_DISKS: u32 = 50,
    },
}
