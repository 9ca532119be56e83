//! Diagnosis by imitation: make each classic mistake on the failing board, and name one only if it
//! alone gives the learner's answer.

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
    let right = Imitation { puzzle, rising: true, falling: true };
    let gives_it = |search: Imitation| fits(&search.placements(&[]));
    sole([
        (
            gives_it(Imitation { rising: false, ..right })
                || gives_it(Imitation { falling: false, ..right }),
            "A search that leaves a diagonal unchecked gives exactly this answer. A queen attacks \
             along two: row + column is constant on one, and row - column on the other.",
        ),
        (
            gives_it(Imitation { puzzle: &Puzzle { n: puzzle.n, blocked: Vec::new() }, ..right }),
            "This is the answer for a board with nothing blocked. Test `blocked` before you place a queen.",
        ),
        (
            gives_it(Imitation { puzzle: &puzzle.transposed(), ..right }),
            "This is the answer with rows and columns swapped. A blocked square is (row, column), \
             and a placement lists the column of each row.",
        ),
    ])
}

/// The row-by-row search, with a diagonal left out.
#[derive(Clone, Copy)]
struct Imitation<'a> {
    puzzle: &'a Puzzle,
    rising: bool,
    falling: bool,
}

impl Imitation<'_> {
    /// All that begin with these `queens`.
    fn placements(self, queens: &[usize]) -> Vec<Vec<usize>> {
        let row = queens.len();
        if row == self.puzzle.n {
            return vec![queens.to_vec()];
        }
        let is_free = |&col: &usize| {
            let attacks = |(r, &c): (usize, &usize)| {
                c == col || self.rising && r + c == row + col || self.falling && r + col == row + c
            };
            !self.puzzle.blocked.contains(&(row, col)) && !queens.iter().enumerate().any(attacks)
        };
        let free = (0..self.puzzle.n).filter(is_free);
        free.flat_map(|col| self.placements(&[queens, &[col]].concat())).collect()
    }
}
