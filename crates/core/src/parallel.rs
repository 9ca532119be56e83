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
pub fn par_count<P: Problem + Clone + Send>(problem: P, budget: &Budget) -> Result<u64, GaveUp> {
    let search = |state| Search::new(state).count_within(budget);
    par_count_with(problem, SUBTREES_PER_THREAD, budget, search)
}

/// The same, with `count` for the solutions from one state on, and about `per_thread` such states.
pub fn par_count_with<P: Problem + Clone + Send>(
    problem: P,
    per_thread: usize,
    budget: &Budget,
    count: impl Fn(P) -> Result<u64, GaveUp> + Send + Sync,
) -> Result<u64, GaveUp> {
    let (mut meter, mut solved_above) = (budget.meter(), 0);
    let subtrees = split(vec![problem], per_thread, MAX_SPLIT_DEPTH, |state, children| {
        let status = state.status();
        solved_above += u64::from(status.is_solved());
        let choices = status.is_open().then(|| state.choices()).into_iter().flatten();
        for choice in choices.filter(|&choice| state.objection(choice).is_none()) {
            meter.tick()?;
            children.push_mut(state.clone()).choose(choice);
        }
        Ok(())
    })?;
    drop(meter);
    let solved_below = subtrees.into_par_iter().with_max_len(1).map(count);
    Ok(solved_above + solved_below.sum::<Result<u64, GaveUp>>()?)
}

/// Replaces states by the children that `expand` pushes, for at most `max_depth` levels, until
/// there are `per_thread` for each thread after the first. They stay in depth-first order.
pub fn split<S>(
    mut level: Vec<S>,
    per_thread: usize,
    max_depth: usize,
    mut expand: impl FnMut(S, &mut Vec<S>) -> Result<(), GaveUp>,
) -> Result<Vec<S>, GaveUp> {
    for _ in 0..max_depth {
        if level.len() >= per_thread * (rayon::current_num_threads() - 1) {
            break;
        }
        std::mem::take(&mut level).into_iter().try_for_each(|state| expand(state, &mut level))?;
    }
    Ok(level)
}
