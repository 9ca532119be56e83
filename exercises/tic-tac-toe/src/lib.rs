//! Tic-tac-toe. README.md states the problem, and `cargo test` checks your work.
//!
//! Keep the signatures as they are, and add any helpers that you like.

/// 1, 0 or -1, as X wins, draws or loses when both play their best.
pub fn value(board: &str) -> i8 {
    todo!("value({board:?})")
}

/// Any cell whose move keeps the board's value, or `None` if the game is over.
/// A player who must lose still moves.
pub fn best_move(board: &str) -> Option<usize> {
    todo!("best_move({board:?})")
}

/// The number of different sequences of moves that play the game to its end. A
/// finished board has 1.
pub fn games(board: &str) -> u64 {
    todo!("games({board:?})")
}
