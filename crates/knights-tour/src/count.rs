//! Counting tours of up to 64 squares, with a set of squares in one word.
use backtrack_core::{Budget, GaveUp};

use crate::Board;

pub(crate) const MAX_LENGTH: usize = 64;

pub(crate) fn tours(board: &Board, budget: &Budget) -> Result<u64, GaveUp> {
    backtrack_core::par_count(board.problem(), budget)
}
