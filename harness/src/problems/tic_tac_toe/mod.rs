//! Tic-tac-toe.

mod input;
mod mistakes;
mod solve;
mod tasks;
mod trace;

exercise! {
    name: "tic-tac-toe",
    solution: backtrack_tic_tac_toe::REFERENCE_SOURCE,
    tasks: [tasks::Value, tasks::BestMove, tasks::Games],
    bounds: {},
}
