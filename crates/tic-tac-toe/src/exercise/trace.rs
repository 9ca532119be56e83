//! The game tree, with what each call returns.

use std::fmt::Display;

use backtrack_model::picture::Mark;
use backtrack_model::trace::{Traced, Tracer};

use super::input::picture;
use crate::{Player, Position};

/// What a board is worth, given the worth of each move: none if the game is over.
type Combine<T> = fn(Position, Vec<T>) -> T;

pub fn minimax(position: Position, tracer: &mut Tracer) -> Traced {
    let best: Combine<i8> = |position, values| {
        let values = values.into_iter();
        let best = if position.turn() == Player::X { values.max() } else { values.min() };
        best.unwrap_or_else(|| position.value())
    };
    explore(position, None, best, tracer).map(drop)
}

pub fn best_move(position: Position, tracer: &mut Tracer) -> Traced {
    let best: Vec<usize> = position.best_moves().collect();
    tracer.remark(format!("The moves that keep the value are {best:?}."));
    minimax(position, tracer)
}

pub fn games(position: Position, tracer: &mut Tracer) -> Traced {
    explore(position, None, |_, counts| counts.iter().sum::<u64>().max(1), tracer).map(drop)
}

fn explore<T: Display>(
    position: Position,
    played: Option<usize>,
    combine: Combine<T>,
    tracer: &mut Tracer,
) -> Traced<T> {
    let step = match played {
        Some(cell) => format!("{} plays {cell}", position.turn().opponent()),
        None => "start".into(),
    };
    let ending = match position.winner() {
        Some(winner) => format!(": {winner} wins"),
        None if position.is_over() => ": a draw".into(),
        None => String::new(),
    };
    tracer.enter(step + &ending, picture(position, played.map(|cell| (cell, Mark::Current))))?;
    let mut results = Vec::new();
    for cell in position.moves() {
        let next = position.play(cell).expect("the move is legal");
        results.push(explore(next, Some(cell), combine, tracer)?);
    }
    Ok(tracer.give(combine(position, results)))
}
