//! Up to 256 searches in step, one in each bit of a vector.
//!
//! A solver that works on one puzzle spends its time on shifts and mispredicted branches. Here a
//! *plane* is a word whose bit i says whether *lane* i still allows one digit in one cell. A rule
//! of sudoku is then a few ANDs and ORs between planes, with no shift and no branch, and it is
//! applied to every lane at once.
//!
//! ```text
//! lane                             0 1 2 3
//! this cell allows a 4             1 1 0 1
//! a cell in its row must be a 4    0 1 1 0
//! first AND NOT second             1 0 0 1    one operation for all the puzzles
//! ```
//!
//! Lanes only differ in when they guess and backtrack. So after a few rounds of deduction the
//! planes are transposed, which brings the bits of each lane together. A lane that is stuck pushes
//! one side of a guess on its own stack and keeps the other. A lane that has ended pops its stack,
//! or starts the next puzzle, or at the very end helps with another lane's stack.

// Indices say how the fixed-size arrays line up, and these loops must unroll.
#![allow(clippy::needless_range_loop)]

#[cfg(target_arch = "x86_64")]
mod avx2;
mod deduce;
mod lanes;
mod sheet;
mod survey;
mod word;

use backtrack_core::{Budget, GaveUp};
use deduce::Triads;
use lanes::LaneStacks;
use sheet::Sheet;
use word::Word;

/// Rounds of deduction go on until only one lane in this many still makes progress…
const STRAGGLERS: u32 = 5;
/// …or for this many rounds. Lanes that were cut short carry on after the others have guessed.
const MAX_ROUNDS: usize = 8;

/// A 9×9 grid, row by row, with 0 for an empty cell.
pub type Classic = [u8; 81];

/// What was found for one puzzle of a [`Batch`](crate::Batch).
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Outcome {
    pub(crate) count: u64,
    pub(crate) solution: Classic,
}

impl Outcome {
    /// The number of solutions, up to the limit.
    pub fn count(&self) -> u64 {
        self.count
    }

    /// One of them. Which one may depend on the rest of the batch and on the number of threads.
    pub fn solution(&self) -> Option<&Classic> {
        (self.count > 0).then_some(&self.solution)
    }
}

/// Puzzles, each with the place for what is found.
pub type Jobs<'i, 'a> = &'i mut dyn Iterator<Item = (&'a Classic, &'a mut Outcome)>;

/// Searches each puzzle until it has `limit` solutions or no more.
pub fn run(jobs: Jobs, limit: u64, budget: &Budget, portable: bool) -> Result<(), GaveUp> {
    match portable {
        #[cfg(target_arch = "x86_64")]
        false if let Some(result) = avx2::run(jobs, limit, budget) => result,
        _ => search::<u64>(jobs, limit, budget),
    }
}

#[inline(always)]
fn search<W: Word>(jobs: Jobs, limit: u64, budget: &Budget) -> Result<(), GaveUp> {
    let mut meter = budget.meter();
    let mut sheet = Sheet([W::NONE; 768]);
    let mut triads = Triads([[[[W::NONE; 3]; 2]; 9]; 9]);
    let mut lanes = LaneStacks::new(jobs, limit, 64 * W::PARTS);
    let mut busy = W::NONE;
    loop {
        let fresh = lanes.refill(&mut sheet, &mut busy);
        if busy.count() == 0 {
            return Ok(());
        }
        meter.spend(busy.count().into())?;
        sheet.transpose();
        if fresh.count() > 0 {
            sheet.decode(fresh);
        }

        sheet.summarise(&mut triads);
        let mut moving = busy;
        for _ in 0..MAX_ROUNDS {
            moving = moving & sheet.deduce(&mut triads);
            if moving.count() <= busy.count() / STRAGGLERS {
                break;
            }
        }
        let (alive, undecided) = sheet.survey(&triads);
        let solved = busy & alive & !undecided;
        busy = busy & alive & undecided;

        if solved.count() > 0 {
            sheet.encode(solved);
        }
        sheet.transpose();
        lanes.collect(&sheet, solved);
        lanes.guess(&mut sheet, busy & !moving, &mut busy);
    }
}
