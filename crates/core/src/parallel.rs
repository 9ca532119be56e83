//! Splitting one search across threads.

use rayon::prelude::*;

use crate::{Budget, GaveUp, Problem, Search};

/// Subtrees differ widely in size, so each thread gets many.
const SUBTREES_PER_THREAD: usize = 64;
/// A tree that is still narrow this far down is not worth copying states for.
const MAX_SPLIT_DEPTH: usize = 64;

/// Counts the solutions on the threads of the current rayon pool.
///
/// The top of the tree is expanded level by level, and each state there is searched on its own.
pub fn par_count<P>(problem: P, budget: &Budget) -> Result<u64, GaveUp>
where
    P: Problem + Clone + Send,
{
    let wanted = SUBTREES_PER_THREAD * (rayon::current_num_threads() - 1);
    let mut meter = budget.meter();
    let mut solved_above = 0;
    let mut level = vec![problem];
    for _ in 0..MAX_SPLIT_DEPTH {
        if level.len() >= wanted {
            break;
        }
        for state in std::mem::take(&mut level) {
            let status = state.status();
            solved_above += u64::from(status.is_solved());
            if !status.is_open() {
                continue;
            }
            for choice in state.choices().filter(|&choice| state.objection(choice).is_none()) {
                meter.tick()?;
                let mut child = state.clone();
                child.choose(choice);
                level.push(child);
            }
        }
    }
    drop(meter);

    let subtrees = level.into_par_iter().with_max_len(1);
    let solved_below: Result<u64, GaveUp> =
        subtrees.map(|state| Search::new(state).count_within(budget)).sum();
    Ok(solved_above + solved_below?)
}
