//! Boards: which are allowed, where fresh ones come from, and how they shrink.

use std::sync::OnceLock;

use backtrack_core::{Bits, Budget, Cell};
use backtrack_model::inputs::grids::{self, Turn};
use backtrack_model::inputs::simpler::{renumbered, shorter};
use backtrack_model::inputs::{
    Preference, SeededRng, all_different, built_by, require, wasted_steps, work,
};
use backtrack_model::picture::{Item, Mark, Picture};
use backtrack_model::task::{Input, Limit, Value, each_line};
use proptest::prelude::*;
use serde::{Deserialize, Serialize};

use super::{MAX_N, SCALE_N};
use crate::Board;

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
    fn landmarks(rng: &mut SeededRng) -> Vec<Self> {
        let mut puzzles = vec![Self { n: MAX_N, blocked: squares(MAX_N) }];
        for _ in 0..3 {
            let solution = rng.pick(solutions(MAX_N));
            puzzles.extend([crowded(&solution, 100, rng), sparing(MAX_N, &solution, rng)]);
        }
        puzzles
    }

    fn strategies() -> Vec<BoxedStrategy<Self>> {
        vec![
            few_blocked(),
            built_by(any_shape),
            built_by(in_one_line),
            built_by(one_planted),
            built_by(one_planted),
            built_by(one_or_none),
        ]
    }

    fn mined() -> Vec<Self> {
        each_line(include_str!("mined.jsonl"))
    }

    fn disguised(&self, rng: &mut SeededRng) -> Option<Self> {
        let turn = Turn::any(rng);
        let turned = self.blocked.iter().map(|&square| turn.cell((self.n, self.n), square));
        Some(Self { n: self.n, blocked: rng.shuffled(turned) })
    }

    fn nudged(&self, rng: &mut SeededRng) -> Option<Self> {
        Some(Self { n: self.n, blocked: grids::nudged_walls(&self.blocked, (self.n, self.n), rng) })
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
        (self.n > 0).then(|| draw_queens(self.n, &self.blocked, |_| None))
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

/// The board, with a queen wherever `queen` gives a mark.
pub fn draw_queens(n: usize, blocked: &[Cell], queen: impl Fn(Cell) -> Option<Mark>) -> Picture {
    Picture::grid(n, n, |cell| match queen(cell) {
        Some(mark) => Item::new("Q", mark),
        None if blocked.contains(&cell) => Item::wall(),
        None => Item::default(),
    })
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
fn any_shape(rng: &mut SeededRng) -> Puzzle {
    let n = rng.size(5..=MAX_N);
    Puzzle { n, blocked: grids::shaped_walls((n, n), rng) }
}

/// Part of one row or column is blocked, often at an edge: exposes the short cuts that go by it.
fn in_one_line(rng: &mut SeededRng) -> Puzzle {
    let n = rng.size(5..=MAX_N - 1);
    let row = if rng.chance(50) { 0 } else { rng.below(n) };
    let cols = if rng.chance(50) { rng.shuffled(0..n) } else { (0..n).collect() };
    let blocked = cols[..rng.size(2..=n - 1)].iter().map(|&col| (row, col)).collect();
    Puzzle { n, blocked }.disguised(rng).expect("every board can be turned")
}

/// A crowded board that still has a solution: exposes blocked squares that stop attacks, swapped
/// rows and columns, and searches that give up early.
fn one_planted(rng: &mut SeededRng) -> Puzzle {
    let n = rng.size(4..=MAX_N);
    let percent = if rng.chance(75) { rng.size(15..=70) } else { rng.size(70..=110) };
    crowded(&rng.pick(solutions(n)), percent, rng)
}

/// A board on which `solution` stays open, and other squares are blocked this often in a hundred.
fn crowded(solution: &[usize], percent: usize, rng: &mut SeededRng) -> Puzzle {
    let n = solution.len();
    let mut blocked = rng.shuffled(squares(n));
    blocked.retain(|&(row, col)| solution[row] != col && rng.chance(percent));
    Puzzle { n, blocked }
}

/// Just enough blocked to leave no solution, or one: exposes a half-built or rule-breaking answer,
/// and a search that tires before it has seen the whole tree.
fn one_or_none(rng: &mut SeededRng) -> Puzzle {
    let n = rng.size(4..=MAX_N);
    let spared = if rng.chance(60) { rng.pick(solutions(n)) } else { Vec::new() };
    sparing(n, &spared, rng)
}

/// A board on which one square of every solution but `spared` is blocked.
fn sparing(n: usize, spared: &[usize], rng: &mut SeededRng) -> Puzzle {
    let mut blocked: Vec<Cell> = Vec::new();
    for solution in rng.shuffled(solutions(n)) {
        if *solution != spared && !blocked.iter().any(|&(row, col)| solution[row] == col) {
            let differing: Vec<usize> =
                (0..n).filter(|&row| spared.get(row) != Some(&solution[row])).collect();
            let row = rng.pick(&differing);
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

fn any_solution(n: usize, rng: &mut SeededRng) -> Vec<usize> {
    loop {
        let blocked: Vec<Cell> = (0..n * n / 4).map(|_| (rng.below(n), rng.below(n))).collect();
        let budget = Budget::unlimited().with_nodes(10_000);
        if let Ok(Some(solution)) = (Puzzle { n, blocked }).board().all().next_within(&budget) {
            return solution;
        }
    }
}

/// A wide board on which `given` queens are forced, by blocking the rest of their rows and columns.
fn forcing(given: &[Cell], rng: &mut SeededRng) -> Puzzle {
    let in_line =
        |&(row, col): &Cell| given.iter().any(|queen| (queen.0 == row) != (queen.1 == col));
    Puzzle { n: SCALE_N, blocked: rng.shuffled(squares(SCALE_N).into_iter().filter(in_line)) }
}

/// A crowded board a little past the limit, with or without a solution.
pub fn wider(rng: &mut SeededRng) -> Option<Puzzle> {
    let solution = any_solution(rng.size(MAX_N + 1..=MAX_N + 8), rng);
    let puzzle = crowded(&solution, rng.size(60..=80), rng).nudged(rng)?;
    puzzle.is_easy_for_the_tightest_row(300).then_some(puzzle)
}

/// Most of a solution is forced, so that neither tie-breaks nor the order of columns matter.
pub fn wide_and_solvable(rng: &mut SeededRng) -> Puzzle {
    loop {
        let solution = any_solution(SCALE_N, rng);
        let queens = rng.shuffled(solution.into_iter().enumerate());
        let puzzle = forcing(&queens[..SCALE_N * 2 / 3], rng);
        if puzzle.is_easy_for_the_tightest_row(2000) {
            return puzzle;
        }
    }
}

/// Two forced queens near the centre attack each other. A search that starts from any edge fills
/// half of the board in every way before it finds that out.
pub fn wide_and_hopeless(rng: &mut SeededRng) -> Puzzle {
    let middle = SCALE_N / 2 - 2..=SCALE_N / 2;
    let (row, col, gap) = (rng.size(middle.clone()), rng.size(middle), rng.size(1..=2));
    forcing(&[(row, col), (row + gap, col + gap)], rng)
}
