//! The value of a position.
//!
//! Scores here are for the player to move, so one function serves both sides: my score is the best
//! of minus yours. `alpha` is the score that I am already sure of, and `beta` the most that you
//! will let me have. Once they meet, my other moves cannot matter.
//!
//! ```text
//! my move    my score after each reply
//! first       0   1   0                   I am sure of 0
//! second     -1   ?   ?                   at most -1, so the other replies are never tried
//! ```

use backtrack_core::Bits;

use crate::{LINES, Player, Position, has_line};

/// How much of the game tree a search may skip. Each gives the same value.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pruning {
    /// Plain minimax visits every node.
    None,
    /// Alpha-beta, starting from the bounds -1 and 1, with cells tried in order.
    AlphaBeta,
    /// Alpha-beta that tries only a winning move if there is one, or else only a block, and that
    /// takes the centre before the corners and those before the edges.
    Threats,
}

impl Position {
    /// 1, 0 or -1 as X wins, draws or loses when both play their best.
    pub fn value(self) -> i8 {
        let score = self.score(-1, 1, Pruning::Threats, &mut 0);
        if self.turn() == Player::X { score } else { -score }
    }

    /// Every move that keeps the value, in order: none once the game is over.
    pub fn best_moves(self) -> impl Iterator<Item = usize> {
        let best = self.score(-1, 1, Pruning::Threats, &mut 0);
        // Bounds that are one apart only ask "is it this good?", which prunes most.
        let reply = move |cell| self.after(cell).score(-best, 1 - best, Pruning::Threats, &mut 0);
        self.moves().filter(move |&cell| reply(cell) <= -best)
    }

    /// The number of positions that a search for the value visits, this one included.
    pub fn nodes(self, pruning: Pruning) -> u64 {
        let mut nodes = 0;
        self.score(-1, 1, pruning, &mut nodes);
        nodes
    }

    fn score(self, mut alpha: i8, beta: i8, pruning: Pruning, nodes: &mut u64) -> i8 {
        *nodes += 1;
        if has_line(self.waiter) {
            return -1;
        }
        if self.empty() == 0 {
            return 0;
        }
        let moves = match pruning {
            Pruning::Threats => strongest_first(self.urgent_moves()),
            Pruning::None | Pruning::AlphaBeta => Bits(self.empty().into()),
        };
        for cell in moves.map(|bit| bit % 16) {
            alpha = alpha.max(-self.after(cell).score(-beta, -alpha, pruning, nodes));
            if alpha >= beta && pruning != Pruning::None {
                break;
            }
        }
        alpha
    }

    /// The cells that win at once, or else those that stop a win, or else all that are empty.
    fn urgent_moves(self) -> u16 {
        for marks in [self.mover, self.waiter] {
            let gaps = LINES.map(|line| line & !marks);
            let last_gaps = gaps.map(|gap| if gap & gap.wrapping_sub(1) == 0 { gap } else { 0 });
            let cells = last_gaps.into_iter().fold(0, |all, gap| all | gap) & self.empty();
            if cells != 0 {
                return cells;
            }
        }
        self.empty()
    }
}

/// The centre, the corners and the edges among `cells`, each group 16 bits above the last.
fn strongest_first(cells: u16) -> Bits {
    let cells = u64::from(cells);
    Bits(cells & 0o020 | (cells & 0o505) << 16 | (cells & 0o252) << 32)
}
