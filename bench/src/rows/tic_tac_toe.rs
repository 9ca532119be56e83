use std::hint::black_box;

use backtrack_tic_tac_toe::Position;
use minimax::{Evaluation, Negamax, Strategy, Winner};

use crate::table::Table;

/// One search is too quick for the clock.
const REPEATS: usize = 20;

pub fn rows(table: &mut Table) {
    let boards = [("the empty board", ".........", 10.0), ("an edge opening", ".X.......", 10.0)];
    for (name, board, target) in boards {
        table.row(&format!("Tic-tac-toe, a best move from {name}"), target, |row| {
            let position = Position::new(board).unwrap();
            let best: Vec<usize> = position.best_moves().collect();
            let right = |choose: &dyn Fn(Position) -> Option<usize>| {
                (0..REPEATS).all(|_| best.contains(&choose(black_box(position)).unwrap()))
            };
            row.per(REPEATS);
            row.ours(|| right(&|position| position.best_moves().next()));
            row.peer("minimax 0.6", || right(&|at| Negamax::new(Rules, 9).choose_move(&at)));
        });
    }
}

/// The peer searches over our own bit boards, so only the searches differ.
struct Rules;

impl minimax::Game for Rules {
    type S = Position;
    type M = usize;

    fn generate_moves(position: &Position, moves: &mut Vec<usize>) -> Option<Winner> {
        moves.extend(position.moves());
        Self::get_winner(position)
    }

    fn apply(position: &mut Position, cell: usize) -> Option<Position> {
        position.play(cell)
    }

    fn get_winner(position: &Position) -> Option<Winner> {
        let won = position.winner().map(|_| Winner::PlayerJustMoved);
        won.or_else(|| position.is_over().then_some(Winner::Draw))
    }
}

impl minimax::Evaluator for Rules {
    type G = Self;

    fn evaluate(&self, _: &Position) -> Evaluation {
        0
    }
}
