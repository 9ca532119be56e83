//! Boards: which are allowed, where fresh ones come from, and how they shrink.

use backtrack_core::{Budget, Cell};
use backtrack_n_queens::{Board, reference};
use proptest::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{MAX_N, SCALE_N};
use crate::picture::{Item, Mark, Picture};
use crate::task::simpler::{renumbered, shorter};
use crate::task::{Dice, Input, all_different, require, rolled};

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Puzzle {
    pub n: usize,
    pub blocked: Vec<Cell>,
}

impl Input for Puzzle {
    fn check(&self) -> Result<(), String> {
        Board::new(self.n, &self.blocked).map_err(|error| error.to_string())?;
        require(all_different(&self.blocked), "a square is blocked twice")
    }

    fn small() -> Vec<Self> {
        let mut puzzles = Vec::new();
        for n in 0..=5 {
            let squares = squares(n);
            puzzles.push(Self { n, blocked: Vec::new() });
            puzzles.extend(squares.iter().map(|&square| Self { n, blocked: vec![square] }));
            for (index, &later) in squares.iter().enumerate().filter(|_| n <= 4) {
                puzzles.extend(
                    squares[..index]
                        .iter()
                        .map(|&earlier| Self { n, blocked: vec![later, earlier] }),
                );
            }
        }
        puzzles
    }

    fn strategies() -> Vec<BoxedStrategy<Self>> {
        vec![few_blocked(), rolled(one_planted), rolled(barely_impossible)]
    }

    fn simpler(&self) -> Vec<Self> {
        let without_lines = |gone: Cell| {
            let renumber =
                |&(row, col): &Cell| Some((renumbered(row, gone.0)?, renumbered(col, gone.1)?));
            Self { n: self.n - 1, blocked: self.blocked.iter().filter_map(renumber).collect() }
        };
        let unblocked =
            shorter(&self.blocked).into_iter().map(|blocked| Self { n: self.n, blocked });
        squares(self.n).into_iter().rev().map(without_lines).chain(unblocked).collect()
    }

    fn published(_: &str, n: &Value) -> Self {
        Self { n: n.as_u64().expect("a size") as usize, blocked: Vec::new() }
    }

    fn draw(&self) -> Option<Picture> {
        (self.n > 0).then(|| self.with_queens(|_| None))
    }
}

impl Puzzle {
    pub fn board(&self) -> Board {
        Board::new(self.n, &self.blocked).expect("the input was checked")
    }

    /// The board, with a queen wherever `queen` gives a mark.
    pub fn with_queens(&self, queen: impl Fn(Cell) -> Option<Mark>) -> Picture {
        Picture::grid(self.n, self.n, |cell| match queen(cell) {
            Some(mark) => Item::new("Q", mark),
            None if self.blocked.contains(&cell) => Item::wall(),
            None => Item::default(),
        })
    }

    /// The same puzzle with rows and columns exchanged.
    pub fn transposed(&self) -> Self {
        Self { n: self.n, blocked: self.blocked.iter().map(|&(row, col)| (col, row)).collect() }
    }

    fn upside_down(&self) -> Self {
        Self {
            n: self.n,
            blocked: self.blocked.iter().map(|&(row, col)| (self.n - 1 - row, col)).collect(),
        }
    }
}

fn squares(n: usize) -> Vec<Cell> {
    (0..n).flat_map(|row| (0..n).map(move |col| (row, col))).collect()
}

/// Mostly small, because the textbook search takes four times as long with each size.
const SIZES: [usize; 12] = [4, 5, 5, 5, 6, 6, 6, 7, 7, 7, 7, 8];

/// Many solutions and no symmetry: exposes tables of counts, mirror tricks and lost solutions.
fn few_blocked() -> BoxedStrategy<Puzzle> {
    let blocked = |n| (Just(n), prop::sample::subsequence(squares(n), 1..=n).prop_shuffle());
    prop::sample::select(&SIZES[..])
        .prop_flat_map(blocked)
        .prop_map(|(n, blocked)| Puzzle { n, blocked })
        .boxed()
}

/// A crowded board that still has a solution: exposes blocked squares that stop attacks, swapped
/// rows and columns, and searches that give up early.
fn one_planted(dice: &mut Dice) -> Puzzle {
    // The widest boards are rare, so that even filtering all n! orders is quick enough.
    let n = if dice.chance(5) { MAX_N } else { dice.size(4..=MAX_N - 1) };
    let solution = any_solution(n, dice);
    let percent = dice.size(6 * n..=80);
    let mut blocked = dice.shuffled(squares(n));
    blocked.retain(|&(row, col)| solution[row] != col && dice.chance(percent));
    Puzzle { n, blocked }
}

/// Just enough blocked to leave no solution: exposes a half-built or rule-breaking answer.
fn barely_impossible(dice: &mut Dice) -> Puzzle {
    let n = dice.size(4..=7);
    let mut blocked: Vec<Cell> = Vec::new();
    for solution in dice.shuffled(reference::find_all(n, &[])) {
        if !blocked.iter().any(|&(row, col)| solution[row] == col) {
            let row = dice.below(n);
            blocked.push((row, solution[row]));
        }
    }
    Puzzle { n, blocked }
}

fn any_solution(n: usize, dice: &mut Dice) -> Vec<usize> {
    loop {
        let blocked: Vec<Cell> = (0..n * n / 4).map(|_| (dice.below(n), dice.below(n))).collect();
        let budget = Budget::unlimited().with_nodes(10_000);
        if let Ok(Some(solution)) = (Puzzle { n, blocked }).board().all().next_within(&budget) {
            return solution;
        }
    }
}

/// A wide board on which `given` queens are forced, by blocking the rest of their rows and columns.
fn forcing(given: &[Cell], dice: &mut Dice) -> Puzzle {
    let in_line =
        |&(row, col): &Cell| given.iter().any(|queen| (queen.0 == row) != (queen.1 == col));
    Puzzle { n: SCALE_N, blocked: dice.shuffled(squares(SCALE_N).into_iter().filter(in_line)) }
}

/// Most of a solution is forced. The whole tree of the tightest-row search is small whichever way
/// the board is turned, so neither tie-breaks nor the order of columns matter.
pub fn wide_and_solvable(dice: &mut Dice) -> Puzzle {
    loop {
        let solution = any_solution(SCALE_N, dice);
        let queens = dice.shuffled(solution.into_iter().enumerate());
        let puzzle = forcing(&queens[..SCALE_N * 2 / 3], dice);
        let turned = [
            puzzle.upside_down(),
            puzzle.transposed(),
            puzzle.transposed().upside_down(),
            puzzle.clone(),
        ];
        let is_easy = |view: &Puzzle| {
            view.board().all().count_within(&Budget::unlimited().with_nodes(2000)).is_ok()
        };
        if turned.iter().all(is_easy) {
            return puzzle;
        }
    }
}

/// Two forced queens near the centre attack each other. A search that starts from any edge fills
/// half of the board in every way before it finds that out.
pub fn wide_and_hopeless(dice: &mut Dice) -> Puzzle {
    let middle = SCALE_N / 2 - 2..=SCALE_N / 2;
    let (row, col, gap) = (dice.size(middle.clone()), dice.size(middle), dice.size(1..=2));
    forcing(&[(row, col), (row + gap, col + gap)], dice)
}
