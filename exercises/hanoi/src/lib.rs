//! The Tower of Hanoi. README.md states the problem, and `cargo test` checks your work.
//!
//! Keep the signatures as they are, and add any helpers that you like.

/// The shortest sequence of moves, in order.
pub fn moves(disks: u32, source: u8, destination: u8) -> Vec<(u8, u8)> {
    todo!("moves({disks:?}, {source:?}, {destination:?})")
}

/// Move number `index` of that sequence, counting from 0. `index` is below the
/// number of moves.
pub fn move_at(disks: u32, source: u8, destination: u8, index: u64) -> (u8, u8) {
    todo!("move_at({disks:?}, {source:?}, {destination:?}, {index:?})")
}
