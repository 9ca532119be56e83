//! Diagnosis by imitation: make each classic mistake on the failing board, and name one only if it
//! alone gives the learner's answer.

use backtrack_core::Cell;
use backtrack_model::task::rules::sole;

use super::input::Puzzle;

/// A search with fewer rules finds too many placements on wider boards.
const MAX_IMITATED: usize = 6;

/// The mistake behind an answer. `fits` says whether a search that found these placements gives it.
pub fn behind(puzzle: &Puzzle, fits: impl Fn(&[Vec<usize>]) -> bool) -> Option<&'static str> {
    if puzzle.n == 0 {
        return Some(
            "The base case is missed. With no rows left to fill, what has been placed is a \
             solution, even when that is nothing.",
        );
    }
    if puzzle.n > MAX_IMITATED {
        return None;
    }
    let right = Imitation { puzzle, rising: true, falling: true, undoes: true };
    let gives_it = |search: Imitation| fits(&search.run());
    // A mistake about all blocked squares shrinks to one of them. One that needs more is subtler.
    let one_blocked = puzzle.blocked.len() == 1;
    let swapped = gives_it(Imitation { puzzle: &puzzle.transposed(), ..right });
    sole([
        (
            gives_it(Imitation { undoes: false, ..right }),
            "A search that never undoes a choice gives exactly this answer. After the recursive \
             call returns, take back everything that placing the queen changed.",
        ),
        (
            puzzle.blocked.is_empty()
                && (gives_it(Imitation { rising: false, ..right })
                    || gives_it(Imitation { falling: false, ..right })),
            "A search that leaves a diagonal unchecked gives exactly this answer. A queen attacks \
             along two: row + column is constant on one, and row - column on the other.",
        ),
        (
            gives_it(Imitation { puzzle: &Puzzle { n: puzzle.n, blocked: Vec::new() }, ..right })
                && one_blocked
                && !swapped,
            "This is the answer for a board with nothing blocked. Test `blocked` before you place a queen.",
        ),
        (
            one_blocked && swapped,
            "This is the answer with rows and columns swapped. A blocked square is (row, column), \
             and a placement lists the column of each row.",
        ),
    ])
}

/// The row-by-row search, with parts left out.
#[derive(Clone, Copy)]
struct Imitation<'a> {
    puzzle: &'a Puzzle,
    rising: bool,
    falling: bool,
    undoes: bool,
}

impl Imitation<'_> {
    fn run(self) -> Vec<Vec<usize>> {
        let mut found = Vec::new();
        self.fill(&mut Vec::new(), &mut Vec::new(), &mut found);
        found
    }

    /// `attackers` are the queens that still attack: without undo, all that were ever placed.
    fn fill(
        self,
        placement: &mut Vec<usize>,
        attackers: &mut Vec<Cell>,
        found: &mut Vec<Vec<usize>>,
    ) {
        let row = placement.len();
        if row == self.puzzle.n {
            return found.push(placement.clone());
        }
        for col in 0..self.puzzle.n {
            let attacks = |&(r, c): &Cell| {
                c == col || self.rising && r + c == row + col || self.falling && r + col == row + c
            };
            if self.puzzle.blocked.contains(&(row, col)) || attackers.iter().any(attacks) {
                continue;
            }
            placement.push(col);
            attackers.push((row, col));
            self.fill(placement, attackers, found);
            placement.pop();
            if self.undoes {
                attackers.pop();
            }
        }
    }
}
