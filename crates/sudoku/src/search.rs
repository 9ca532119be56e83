//! Sudoku of any size on the engine.
//!
//! A *unit* is a row, a column or a box, and a cell's *candidates* are the digits that none of its
//! units holds. There are two ways to branch: on the candidates of one cell, or on the places
//! where one unit can put one digit. Each step takes whichever has the fewest choices, so forced
//! moves come first and a dead end is seen at once.

use std::sync::Arc;

use backtrack_core::{Bits, Cell, Problem, Status};

use crate::{MAX_SIDE, Sudoku};

/// A grid that is being filled.
#[derive(Debug, Clone)]
pub struct Filling {
    grid: Sudoku,
    layout: Arc<Layout>,
    /// For each unit, bit d is set when it lacks the digit d.
    missing: Vec<u64>,
    /// What the present grid amounts to, and how to go on from it.
    next: (Status, Entries),
    /// The same before each entry, so that undo is cheap.
    earlier: Vec<(Status, Entries)>,
}

/// A digit written in a cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Entry {
    /// Where.
    pub cell: Cell,
    /// What.
    pub digit: u8,
}

/// The entries to try from one state.
#[derive(Debug, Clone, Default)]
pub struct Entries {
    /// Row, column and digit.
    untried: [[u8; 3]; MAX_SIDE],
    len: usize,
}

/// Which cells and units belong together. Cells are numbered row by row.
#[derive(Debug)]
struct Layout {
    units_of: Vec<[usize; 3]>,
    cells_of: Vec<Vec<usize>>,
}

impl Filling {
    pub(crate) fn new(puzzle: &Sudoku) -> Self {
        let (side, box_side) = (puzzle.side(), puzzle.box_side());
        let mut layout = Layout { units_of: Vec::new(), cells_of: vec![Vec::new(); 3 * side] };
        let mut missing = vec![Bits::below(side).0 << 1; 3 * side];
        let mut clash = false;
        for (cell, &digit) in puzzle.digits().iter().enumerate() {
            let (row, col) = (cell / side, cell % side);
            let units = [row, side + col, 2 * side + row - row % box_side + col / box_side];
            layout.units_of.push(units);
            for unit in units {
                layout.cells_of[unit].push(cell);
                clash |= digit != 0 && missing[unit] & 1 << digit == 0;
                missing[unit] &= !(1 << digit);
            }
        }
        let next = dead_end("two givens clash");
        let mut filling = Self {
            grid: puzzle.clone(),
            layout: Arc::new(layout),
            missing,
            next,
            earlier: Vec::new(),
        };
        if !clash {
            filling.next = filling.survey();
        }
        filling
    }

    /// The givens and the digits entered so far.
    pub fn grid(&self) -> &Sudoku {
        &self.grid
    }

    fn candidates(&self, cell: usize) -> u64 {
        let [row, col, square] = self.layout.units_of[cell].map(|unit| self.missing[unit]);
        if self.grid.digits[cell] == 0 { row & col & square } else { 0 }
    }

    /// Finds the narrowest way to branch.
    fn survey(&self) -> (Status, Entries) {
        let empty = (0..self.grid.digits.len()).filter(|&cell| self.grid.digits[cell] == 0);
        let Some(cell) = empty.min_by_key(|&cell| self.candidates(cell).count_ones()) else {
            return (Status::Solved, Entries::default());
        };
        let mut fewest = self.candidates(cell).count_ones();
        if fewest == 0 {
            return dead_end("an empty cell has no candidate left");
        }
        let mut scarcest = None;
        for (cells, &missing) in self.layout.cells_of.iter().zip(&self.missing) {
            if fewest == 1 {
                break;
            }
            // The digits with at least one, two and three places in this unit.
            let (mut once, mut twice, mut thrice) = (0, 0, 0);
            for &cell in cells {
                let digits = self.candidates(cell);
                (once, twice, thrice) =
                    (once | digits, twice | once & digits, thrice | twice & digits);
            }
            if once != missing {
                return dead_end("a row, column or box has no place left for a digit");
            }
            for (places, digits) in [(1, once & !twice), (2, twice & !thrice)] {
                if digits != 0 && places < fewest {
                    (fewest, scarcest) = (places, Some((cells, digits & digits.wrapping_neg())));
                }
            }
        }
        let entries = match scarcest {
            Some((cells, digit)) => self.entries(cells, digit),
            None => self.entries(&[cell], u64::MAX),
        };
        (Status::Open, entries)
    }

    /// Every legal way to write one of `digits` in one of `cells`.
    fn entries(&self, cells: &[usize], digits: u64) -> Entries {
        let side = self.grid.side();
        let mut entries = Entries::default();
        for &cell in cells {
            for digit in Bits(self.candidates(cell) & digits) {
                entries.untried[entries.len] = [cell / side, cell % side, digit].map(|n| n as u8);
                entries.len += 1;
            }
        }
        entries.untried[..entries.len].reverse();
        entries
    }

    /// Writes an entry, or erases it if it is there.
    fn toggle(&mut self, Entry { cell: (row, col), digit }: Entry) {
        let cell = row * self.grid.side() + col;
        self.grid.digits[cell] ^= digit;
        for unit in self.layout.units_of[cell] {
            self.missing[unit] ^= 1 << digit;
        }
    }
}

fn dead_end(reason: &'static str) -> (Status, Entries) {
    (Status::DeadEnd(reason), Entries::default())
}

impl Iterator for Entries {
    type Item = Entry;

    fn next(&mut self) -> Option<Entry> {
        self.len = self.len.checked_sub(1)?;
        let [row, col, digit] = self.untried[self.len];
        Some(Entry { cell: (row.into(), col.into()), digit })
    }
}

impl Problem for Filling {
    type Choice = Entry;
    type Choices = Entries;
    type Solution = Sudoku;

    fn status(&self) -> Status {
        self.next.0
    }

    fn choices(&self) -> Entries {
        self.next.1.clone()
    }

    fn choose(&mut self, entry: Entry) {
        self.toggle(entry);
        let next = self.survey();
        self.earlier.push(std::mem::replace(&mut self.next, next));
    }

    fn undo(&mut self, entry: Entry) {
        self.toggle(entry);
        self.next = self.earlier.pop().expect("a choice was made");
    }

    fn solution(&self) -> Sudoku {
        self.grid.clone()
    }
}
