//! The exercise that the course sets on this problem.

mod input;
mod mistakes;
mod tasks;
mod trace;

pub use input::picture;

backtrack_model::exercise! {
    name: "tic-tac-toe",
    tasks: [value, best_move, games],
    bounds: {},
}
