//! Which of a learner's calls reached a solution, and which a dead end.
//!
//! Nothing in their code says so. We try a few readings, and believe one only if it marks exactly as
//! many solutions as their own answer has. Otherwise nothing is marked.

use backtrack_model::exercise::TaskEntry;
use backtrack_model::oracle::Answers;
use backtrack_model::trace::Totals;

use backtrack_grader::recording::{Record, RecordedCall};

#[derive(Clone, Copy)]
pub(super) enum Leaf {
    Solution,
    DeadEnd,
    Unknown,
}

/// The outcome of each call. `model` is the model's trace, which shows whether this is a search.
pub(super) fn of(record: &Record, task: &TaskEntry, model: Totals) -> Vec<Leaf> {
    let calls = &record.calls;
    let inside =
        |at: usize| calls[at + 1..calls[at].end].iter().filter(|call| record.is_recursive(call));
    let searching = || (0..calls.len()).filter(|&at| record.is_recursive(&calls[at]));
    let leaves = Vec::from_iter(searching().filter(|&at| inside(at).next().is_none()));

    // A solution is a last call that says so, or the innermost call to add to some collection.
    let mut readings =
        vec![Vec::from_iter(leaves.iter().copied().filter(|&at| calls[at].succeeded()))];
    for (name, _) in searching().take(1).flat_map(|at| &calls[at].at_exit) {
        let adds = |call: &RecordedCall| {
            let is_more = |before: &str, after: &str| (before.len(), before) < (after.len(), after);
            call.changes().any(|[changed, before, after]| changed == name && is_more(before, after))
        };
        readings
            .push(searching().filter(|&at| adds(&calls[at]) && !inside(at).any(adds)).collect());
    }
    let wanted = record.answer.as_ref().and_then(|answer| match task.oracle.answers() {
        Answers::AnyValid => Some(usize::from(!answer.is_null())),
        Answers::Unique => {
            answer.as_bool().map(usize::from).or_else(|| answer.as_u64()?.try_into().ok())
        }
        Answers::AnyOrder | Answers::AnyOrderInsideAndOut => Some(answer.as_array()?.len()),
    });
    let is_search = model.solutions + model.dead_ends > 0;
    let is_telling = |marked: &&Vec<usize>| is_search && Some(marked.len()) == wanted;

    let mut outcomes = vec![Leaf::Unknown; calls.len()];
    if let Some(solutions) = readings.iter().find(is_telling) {
        let is_idle = |&&at: &&usize| !calls[at].succeeded();
        leaves.iter().filter(is_idle).for_each(|&at| outcomes[at] = Leaf::DeadEnd);
        solutions.iter().for_each(|&at| outcomes[at] = Leaf::Solution);
    }
    outcomes
}
