//! How badly an input misleads a clever search. `cargo xtask mine` looks for the worst.

use backtrack_core::Problem;

/// Which choice a search tries first.
#[derive(Debug, Clone, Copy)]
pub enum Preference {
    /// The one that the problem offers first.
    AsOffered,
    /// The one that leaves the fewest ways on, as Warnsdorff's rule does.
    Tightest,
    /// The one that leaves the most.
    Loosest,
}

/// The steps that a search takes back before it finds a solution, even though it looks a step ahead
/// and its first choice is the luckiest. It is 0 if there is no solution to miss.
pub fn wasted_steps<P: Problem>(mut problem: P, preference: Preference) -> usize {
    let firsts = options(&problem);
    let after = |first| {
        let mut wasted = 0;
        leads_to_solution(&mut problem, first, preference, &mut wasted).then_some(wasted)
    };
    firsts.into_iter().filter_map(after).min().unwrap_or(0)
}

fn leads_to_solution<P: Problem>(
    problem: &mut P,
    choice: P::Choice,
    preference: Preference,
    wasted: &mut usize,
) -> bool {
    problem.choose(choice);
    let onward = ranked(problem, preference);
    let is_obvious = onward.is_empty();
    let found = problem.status().is_solved()
        || onward.into_iter().any(|next| leads_to_solution(problem, next, preference, wasted));
    *wasted += usize::from(!found && !is_obvious);
    problem.undo(choice);
    found
}

/// The choices from this state, in the order in which they are tried.
fn ranked<P: Problem>(problem: &mut P, preference: Preference) -> Vec<P::Choice> {
    let mut choices = options(problem);
    let mut ways_on = |&choice: &P::Choice| {
        problem.choose(choice);
        let ways = options(problem).len();
        problem.undo(choice);
        ways
    };
    match preference {
        Preference::AsOffered => {}
        Preference::Tightest => choices.sort_by_cached_key(ways_on),
        Preference::Loosest => choices.sort_by_cached_key(|one| std::cmp::Reverse(ways_on(one))),
    }
    choices
}

fn options<P: Problem>(problem: &P) -> Vec<P::Choice> {
    let choices = problem.status().is_open().then(|| problem.choices()).into_iter().flatten();
    choices.filter(|&choice| problem.objection(choice).is_none()).collect()
}
