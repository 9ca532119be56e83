//! Listing every solution with a library, on an input that may have far too many.

use anyhow::{Result, ensure};
use backtrack_core::{Budget, Problem, Search};
use serde::Serialize;

/// The most JSON in one list. It is also the longest answer that the protocol takes.
const MAX_MEBIBYTES: usize = 16;

/// For [`Task::with_library`](super::Task::with_library): all the solutions, unless they are too many.
pub fn listed<P>(mut search: Search<P>, budget: &Budget) -> Result<Vec<P::Solution>>
where
    P: Problem<Solution: Serialize>,
{
    let (mut solutions, mut bytes) = (Vec::new(), 0);
    while let Some(solution) = search.next_within(budget)? {
        bytes += serde_json::to_vec(&solution)?.len() + ",".len();
        ensure!(bytes < MAX_MEBIBYTES << 20, "the answer would be over {MAX_MEBIBYTES} MiB");
        solutions.push(solution);
    }
    Ok(solutions)
}
