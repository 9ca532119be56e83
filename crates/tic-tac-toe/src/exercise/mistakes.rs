//! The classic mistakes. With only three values, one wrong answer fits many of them, so a mistake
//! is named only near the end of a game, where little else can go wrong.

use crate::{Player, Position};

/// One board cannot tell these causes apart.
const WRONG_PLAYER: &str = "This takes the one of the two moves left that suits the other player. \
    Check that X takes the highest value and O the lowest, that each move is undone before the \
    next is tried, and that the ninth mark can win.";

pub fn behind_value(position: Position, got: i8) -> Option<&'static str> {
    let is_full = position.to_string().chars().all(|mark| mark != '.');
    match position.winner() {
        Some(_) if has_an_empty_line(position) => Some(
            "This game is already won. Three empty cells in a line are equal too, but they are no \
             win, and no reason to stop looking along the other lines.",
        ),
        Some(Player::O) if got == 1 => Some("O has won here, and values are always for X: -1."),
        Some(Player::X) if got == -1 => {
            Some("X has won here. Values are always for X, not for the player whose turn it is.")
        }
        Some(_) if is_full && got == 0 => Some(
            "This board is full, but the ninth mark can win. Look along all eight lines before you \
             ask whether any cell is empty.",
        ),
        Some(_) => None,
        None if is_full => Some("A full board with no line is a draw. That is a base case too."),
        None => {
            let values = position.moves().filter_map(|cell| Some(position.play(cell)?.value()));
            let worst = if position.turn() == Player::X { values.min() } else { values.max() };
            (is_near_the_end(position) && worst == Some(got)).then_some(WRONG_PLAYER)
        }
    }
}

pub fn behind_move(position: Position, got: Option<usize>) -> Option<&'static str> {
    match got {
        Some(_) if position.winner().is_some() => Some(
            "A game ends as soon as someone has a line, even if cells are still empty. Look along \
             all eight lines first.",
        ),
        None if position.value() == if position.turn() == Player::X { -1 } else { 1 } => Some(
            "Every move loses here, so all are equally good, and one must still be played. Start \
             the best score below any real one.",
        ),
        Some(cell) if position.play(cell).is_some() && is_near_the_end(position) => {
            Some(WRONG_PLAYER)
        }
        _ => None,
    }
}

pub fn behind_count(position: Position, got: u64) -> Option<&'static str> {
    let empty = position.to_string().matches('.').count() as u64;
    match got {
        0 if position.is_over() => {
            Some("The base case is missed. A finished board is one game, with no moves left in it.")
        }
        _ if position.winner().is_some() && got == (1..=empty).product::<u64>() => Some(
            "This counts every way to fill the board, but the game is already won. Look along all \
             eight lines before you try any move.",
        ),
        _ => None,
    }
}

/// Whether a row or a column is empty. No diagonal can be, once a game is won.
fn has_an_empty_line(position: Position) -> bool {
    let board = position.to_string();
    let is_empty = |line: [usize; 3]| line.iter().all(|&cell| &board[cell..=cell] == ".");
    (0..3).any(|i| is_empty([3 * i, 3 * i + 1, 3 * i + 2]) || is_empty([i, i + 3, i + 6]))
}

/// Whether there are two moves, so that the one that is not the best is the worst.
fn is_near_the_end(position: Position) -> bool {
    position.moves().count() == 2
}
