//! Tracing words on a board, on the engine: each choice is the next cell.
//!
//! A trail is followed only while it starts some word that is yet to be found. So the search gets
//! quicker as it goes, and a board of one repeated letter does not take for ever over one word.

use backtrack_core::{Budget, Cell, GaveUp, Grid, Problem, Search, Status, par_count};

use crate::word_list::{Prefix, WordList};

/// A grid of letters. A word is traced by steps between neighbours, with no cell used twice.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Board {
    pub(crate) letters: Grid<char>,
    pub(crate) steps: Steps,
    /// The cells that a trail may go on to from each cell, and last those that it may start on.
    onward: Vec<Vec<Cell>>,
}

/// Which cells are neighbours.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Steps {
    /// Those that share a side.
    Four,
    /// Those that share a side or a corner.
    Eight,
}

/// A word, and one way to trace it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Traced {
    /// The word.
    pub word: String,
    /// The cell of each letter.
    pub cells: Vec<Cell>,
}

impl Board {
    /// A board on which a cell has up to eight neighbours.
    pub fn new(letters: Grid<char>) -> Self {
        Self::with_steps(letters, Steps::Eight)
    }

    /// A board with a choice of neighbours.
    pub fn with_steps(letters: Grid<char>, steps: Steps) -> Self {
        const AROUND: [(isize, isize); 8] =
            [(-1, 0), (0, -1), (0, 1), (1, 0), (-1, -1), (-1, 1), (1, -1), (1, 1)];
        let around = &AROUND[..if steps == Steps::Four { 4 } else { 8 }];
        let cells = Grid::from_fn(letters.rows(), letters.cols(), |cell| cell).values().to_vec();
        let neighbours = |&cell| around.iter().filter_map(|&by| letters.step(cell, by)).collect();
        let mut onward: Vec<Vec<Cell>> = cells.iter().map(neighbours).collect();
        onward.push(cells);
        Self { letters, steps, onward }
    }

    /// The hunt for the words in `list` as a problem for the engine.
    pub fn problem<'a>(&'a self, list: &'a WordList) -> Trail<'a> {
        Trail { list: Some(list), found: vec![0; list.prefix_count()], ..Trail::new(self) }
    }

    /// Each non-empty word in `list` that is on the board, once and lazily.
    pub fn all<'a>(&'a self, list: &'a WordList) -> Search<Trail<'a>> {
        Search::new(self.problem(list))
    }

    /// The number of trails of any length but 0, counted on the current rayon pool.
    pub fn count_trails(&self, budget: &Budget) -> Result<u64, GaveUp> {
        par_count(Trail::new(self), budget)
    }
}

/// A walk on a board that uses no cell twice.
#[derive(Debug, Clone)]
pub struct Trail<'a> {
    board: &'a Board,
    /// Without a list, every trail is a solution.
    list: Option<&'a WordList>,
    cells: Vec<Cell>,
    is_used: Grid<bool>,
    /// What the trail spells at each length.
    prefixes: Vec<Prefix>,
    /// For each prefix: twice the words found that start with it, plus one if it is one of them.
    found: Vec<usize>,
    is_new_word: bool,
}

impl<'a> Trail<'a> {
    fn new(board: &'a Board) -> Self {
        Self {
            board,
            list: None,
            cells: Vec::new(),
            is_used: Grid::from_fn(board.letters.rows(), board.letters.cols(), |_| false),
            prefixes: vec![Prefix::EMPTY],
            found: Vec::new(),
            is_new_word: false,
        }
    }

    /// The cells walked so far.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn prefix_with(&self, cell: Cell, list: &WordList) -> Option<Prefix> {
        list.extend(self.prefixes[self.cells.len()], self.board.letters[cell])
    }
}

impl<'a> Problem for Trail<'a> {
    type Choice = Cell;
    type Choices = std::iter::Copied<std::slice::Iter<'a, Cell>>;
    type Solution = Traced;

    fn status(&self) -> Status {
        if self.is_new_word { Status::SolvedAndOpen } else { Status::Open }
    }

    fn choices(&self) -> Self::Choices {
        let Board { letters, onward, .. } = self.board;
        let from =
            self.cells.last().map_or(onward.len() - 1, |(row, col)| row * letters.cols() + col);
        onward[from].iter().copied()
    }

    fn objection(&self, cell: Cell) -> Option<&'static str> {
        if self.is_used[cell] {
            return Some("already used");
        }
        let list = self.list?;
        let Some(prefix) = self.prefix_with(cell, list) else {
            return Some("no word starts this way");
        };
        (self.found[prefix.0] / 2 == list.node(prefix).words).then_some("all such words are found")
    }

    fn choose(&mut self, cell: Cell) {
        self.is_new_word = true;
        if let Some(list) = self.list {
            let prefix = self.prefix_with(cell, list).expect("there was no objection");
            self.prefixes.push(prefix);
            self.is_new_word = list.node(prefix).is_word && self.found[prefix.0].is_multiple_of(2);
            if self.is_new_word {
                self.found[prefix.0] += 1;
                self.prefixes.iter().for_each(|shorter| self.found[shorter.0] += 2);
            }
        }
        self.cells.push(cell);
        self.is_used[cell] = true;
    }

    /// What has been found stays found.
    fn undo(&mut self, cell: Cell) {
        self.is_used[cell] = false;
        self.cells.pop();
        self.prefixes.truncate(self.cells.len() + 1);
        self.is_new_word = false;
    }

    fn solution(&self) -> Traced {
        let word = self.cells.iter().map(|&cell| self.board.letters[cell]).collect();
        Traced { word, cells: self.cells.clone() }
    }
}
