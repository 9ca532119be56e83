//! Many 9×9 puzzles at once.

use backtrack_core::{Budget, GaveUp};
use rayon::prelude::*;

use crate::kernel::{self, Classic, Outcome};
use crate::{SudokuError, check_digits};

/// Puzzles are dealt to threads like cards, in this many rounds, so that a file sorted by
/// difficulty is still shared evenly.
const DEALS: usize = 32;
/// Fewer puzzles than this would leave most of a thread's lanes idle.
const MIN_PER_THREAD: usize = 128;

/// 9×9 puzzles that are solved side by side, up to 256 in each vector instruction.
///
/// ```
/// use backtrack_core::Budget;
/// use backtrack_sudoku::Batch;
///
/// let (empty, all_ones) = ([0; 81], [1; 81]);
/// let outcomes = Batch::new(&[empty, all_ones])?.solve(2, &Budget::unlimited())?;
/// assert_eq!((outcomes[0].count(), outcomes[1].count()), (2, 0));
/// assert!(outcomes[0].solution().is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Copy)]
pub struct Batch<'a> {
    puzzles: &'a [Classic],
    portable: bool,
}

impl<'a> Batch<'a> {
    /// A batch of these puzzles, whose digits must be at most 9.
    pub fn new(puzzles: &'a [Classic]) -> Result<Self, SudokuError> {
        let stretches = puzzles.par_chunks(MIN_PER_THREAD).with_min_len(32);
        stretches.try_for_each(|stretch| check_digits(stretch.as_flattened(), 9))?;
        Ok(Self::checked(puzzles))
    }

    /// A batch of puzzles whose digits are known to be at most 9.
    pub(crate) fn checked(puzzles: &'a [Classic]) -> Self {
        Self { puzzles, portable: false }
    }

    /// The same batch, to be solved with plain 64-bit words whatever the processor offers.
    pub fn portable(self) -> Self {
        Self { portable: true, ..self }
    }

    /// Searches each puzzle until it has `limit` solutions or no more, on the threads of the
    /// current rayon pool. A limit of 1 solves, and 2 also checks uniqueness.
    pub fn solve(&self, limit: u64, budget: &Budget) -> Result<Vec<Outcome>, GaveUp> {
        let blank = Outcome { count: 0, solution: [0; 81] };
        let run = |jobs: kernel::Jobs| kernel::run(jobs, limit, budget, self.portable);
        if self.puzzles.len() < 2 * MIN_PER_THREAD {
            let mut outcomes = vec![blank; self.puzzles.len()];
            run(&mut self.puzzles.iter().zip(&mut outcomes))?;
            return Ok(outcomes);
        }
        // Touching fresh memory costs as much as solving an easy puzzle, so threads share that too.
        let mut outcomes: Vec<_> = rayon::iter::repeat_n(blank, self.puzzles.len()).collect();
        let threads = rayon::current_num_threads().min(self.puzzles.len() / MIN_PER_THREAD);
        let size = self.puzzles.len().div_ceil(threads * DEALS);
        let mut hands: Vec<Vec<_>> = (0..threads).map(|_| Vec::new()).collect();
        for (turn, deal) in self.puzzles.chunks(size).zip(outcomes.chunks_mut(size)).enumerate() {
            hands[turn % threads].push(deal);
        }
        hands.into_par_iter().try_for_each(|hand| {
            run(&mut hand.into_iter().flat_map(|(puzzles, outcomes)| puzzles.iter().zip(outcomes)))
        })?;
        Ok(outcomes)
    }
}
