//! Boards: which are allowed, where fresh ones come from, and how they shrink.

use std::sync::OnceLock;

use backtrack_core::{Bits, Budget, Cell};
use backtrack_n_queens::Board;
use proptest::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{MAX_N, SCALE_N};
use crate::picture::{Item, Mark, Picture};
use crate::task::grids::{self, Turn};
use crate::task::simpler::{renumbered, shorter};
use crate::task::{
    Dice, Input, Limit, Preference, all_different, each_line, require, rolled, wasted_steps, work,
};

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

    /// The widest board: all blocked, open only for one solution, and open but for one solution.
    fn landmarks(dice: &mut Dice) -> Vec<Self> {
        let mut puzzles = vec![Self { n: MAX_N, blocked: squares(MAX_N) }];
        for _ in 0..3 {
            let solution = dice.pick(solutions(MAX_N));
            puzzles.extend([crowded(&solution, 100, dice), sparing(MAX_N, &solution, dice)]);
        }
        puzzles
    }

    fn strategies() -> Vec<BoxedStrategy<Self>> {
        vec![
            few_blocked(),
            rolled(any_shape),
            rolled(in_one_line),
            rolled(one_planted),
            rolled(one_planted),
            rolled(one_or_none),
        ]
    }

    fn mined() -> Vec<Self> {
        each_line(include_str!("mined.jsonl"))
    }

    fn disguised(&self, dice: &mut Dice) -> Option<Self> {
        let turn = Turn::any(dice);
        let turned = self.blocked.iter().map(|&square| turn.cell((self.n, self.n), square));
        Some(Self { n: self.n, blocked: dice.shuffled(turned) })
    }

    fn nudged(&self, dice: &mut Dice) -> Option<Self> {
        Some(Self {
            n: self.n,
            blocked: grids::nudged_walls(&self.blocked, (self.n, self.n), dice),
        })
    }

    fn wasted_steps(&self, preference: Preference) -> usize {
        wasted_steps(self.board().problem(), preference)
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
    pub fn limits() -> Vec<Limit<Self>> {
        vec![Limit::new("`n` is at most {}", MAX_N, |puzzle| puzzle.n)]
    }

    /// Filtering all n! orders, and the search that fills the rows in order.
    pub fn work(&self, most: usize) -> usize {
        fn calls(open: &[u64], [cols, left, right]: [u64; 3], room: usize) -> usize {
            let Some((row, below)) = open.split_first() else { return 1 };
            Bits(row & !(cols | left | right)).fold(1, |made, col| {
                let attacked = [cols | 1 << col, (left | 1 << col) << 1, (right | 1 << col) >> 1];
                made + room.checked_sub(made).map_or(0, |room| calls(below, attacked, room))
            })
        }
        let mut open = vec![Bits::below(self.n).0; self.n];
        self.blocked.iter().for_each(|&(row, col)| open[row] ^= 1 << col);
        work::filtering(work::orders(self.n) * 3 / 2) + 8 * calls(&open, [0; 3], most / 8)
    }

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

    /// Whether the whole tree of that search has few nodes, whichever way the board is turned.
    fn is_easy_for_the_tightest_row(&self, nodes: u64) -> bool {
        let turned =
            [self.upside_down(), self.transposed(), self.transposed().upside_down(), self.clone()];
        let budget = || Budget::unlimited().with_nodes(nodes);
        turned.iter().all(|view| view.board().all().count_within(&budget()).is_ok())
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

/// Many solutions and no symmetry: exposes tables of counts, mirror tricks and lost solutions.
fn few_blocked() -> BoxedStrategy<Puzzle> {
    let blocked = |n| (Just(n), prop::sample::subsequence(squares(n), 1..=n).prop_shuffle());
    (4..=MAX_N).prop_flat_map(blocked).prop_map(|(n, blocked)| Puzzle { n, blocked }).boxed()
}

/// Stripes, frames, and boards that look alike when turned: exposes false arguments from symmetry.
fn any_shape(dice: &mut Dice) -> Puzzle {
    let n = dice.size(5..=MAX_N);
    Puzzle { n, blocked: grids::shaped_walls((n, n), dice) }
}

/// Part of one row or column is blocked, often at an edge: exposes the short cuts that go by it.
fn in_one_line(dice: &mut Dice) -> Puzzle {
    let n = dice.size(5..=MAX_N - 1);
    let row = if dice.chance(50) { 0 } else { dice.below(n) };
    let cols = if dice.chance(50) { dice.shuffled(0..n) } else { (0..n).collect() };
    let blocked = cols[..dice.size(2..=n - 1)].iter().map(|&col| (row, col)).collect();
    Puzzle { n, blocked }.disguised(dice).expect("every board can be turned")
}

/// A crowded board that still has a solution: exposes blocked squares that stop attacks, swapped
/// rows and columns, and searches that give up early.
fn one_planted(dice: &mut Dice) -> Puzzle {
    let n = dice.size(4..=MAX_N);
    let percent = if dice.chance(75) { dice.size(15..=70) } else { dice.size(70..=110) };
    crowded(&dice.pick(solutions(n)), percent, dice)
}

/// A board on which `solution` stays open, and other squares are blocked this often in a hundred.
fn crowded(solution: &[usize], percent: usize, dice: &mut Dice) -> Puzzle {
    let n = solution.len();
    let mut blocked = dice.shuffled(squares(n));
    blocked.retain(|&(row, col)| solution[row] != col && dice.chance(percent));
    Puzzle { n, blocked }
}

/// Just enough blocked to leave no solution, or one: exposes a half-built or rule-breaking answer,
/// and a search that tires before it has seen the whole tree.
fn one_or_none(dice: &mut Dice) -> Puzzle {
    let n = dice.size(4..=MAX_N);
    let spared = if dice.chance(60) { dice.pick(solutions(n)) } else { Vec::new() };
    sparing(n, &spared, dice)
}

/// A board on which one square of every solution but `spared` is blocked.
fn sparing(n: usize, spared: &[usize], dice: &mut Dice) -> Puzzle {
    let mut blocked: Vec<Cell> = Vec::new();
    for solution in dice.shuffled(solutions(n)) {
        if *solution != spared && !blocked.iter().any(|&(row, col)| solution[row] == col) {
            let differing: Vec<usize> =
                (0..n).filter(|&row| spared.get(row) != Some(&solution[row])).collect();
            let row = dice.pick(&differing);
            blocked.push((row, solution[row]));
        }
    }
    Puzzle { n, blocked }
}

/// Every solution of an open board of the `correct` tier.
fn solutions(n: usize) -> &'static [Vec<usize>] {
    static ALL: [OnceLock<Vec<Vec<usize>>>; MAX_N + 1] = [const { OnceLock::new() }; _];
    ALL[n].get_or_init(|| Puzzle { n, blocked: Vec::new() }.board().all().collect())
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

/// A crowded board a little past the limit, with or without a solution.
pub fn wider(dice: &mut Dice) -> Option<Puzzle> {
    let solution = any_solution(dice.size(MAX_N + 1..=MAX_N + 8), dice);
    let puzzle = crowded(&solution, dice.size(60..=80), dice).nudged(dice)?;
    puzzle.is_easy_for_the_tightest_row(300).then_some(puzzle)
}

/// Most of a solution is forced, so that neither tie-breaks nor the order of columns matter.
pub fn wide_and_solvable(dice: &mut Dice) -> Puzzle {
    loop {
        let solution = any_solution(SCALE_N, dice);
        let queens = dice.shuffled(solution.into_iter().enumerate());
        let puzzle = forcing(&queens[..SCALE_N * 2 / 3], dice);
        if puzzle.is_easy_for_the_tightest_row(2000) {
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
