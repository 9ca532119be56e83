//! The three ways to judge an answer, one for each kind of [`Answers`](crate::oracle::Answers).

use std::fmt::{Debug, Display};

use crate::text::{counted, shorten};

/// For a task with one right answer.
pub fn exactly<T: PartialEq + Debug>(expected: &T, got: &T) -> Result<(), String> {
    if got == expected { Ok(()) } else { Err(format!("the right answer is {}", show(expected))) }
}

/// For a task that takes any solution. `verify` judges one, and the model only says if one exists.
pub fn any_valid<T: Debug, E: Display>(
    expected: &Option<T>,
    got: &Option<T>,
    verify: impl FnOnce(&T) -> Result<(), E>,
) -> Result<(), String> {
    match (expected, got) {
        (None, None) => Ok(()),
        (Some(solution), None) => Err(format!("there is a solution, such as {}", show(solution))),
        (_, Some(solution)) => {
            verify(solution).map_err(|broken| broken.to_string())?;
            assert!(expected.is_some(), "the model answer missed a valid solution");
            Ok(())
        }
    }
}

/// For a list of all solutions in any order. Each must appear as often as it does in `expected`;
/// `verify` explains one that should not appear at all.
pub fn all_valid<T: Ord + Debug, E: Display>(
    expected: &[T],
    got: &[T],
    verify: impl Fn(&T) -> Result<(), E>,
) -> Result<(), String> {
    if expected == got {
        return Ok(());
    }
    let (expected, got) = (sorted(expected), sorted(got));
    if expected == got {
        return Ok(());
    }
    let times = |list: &[&T], item: &T| {
        list.partition_point(|other| *other <= item) - list.partition_point(|other| *other < item)
    };
    if let Some(stray) = got.iter().find(|item| times(&expected, item) == 0) {
        let broken = verify(stray).expect_err("the model answer missed a valid solution");
        return Err(format!("{} is not a solution: {broken}", show(stray)));
    }
    let miscounted = expected.iter().find(|item| times(&got, item) != times(&expected, item));
    let item = miscounted.expect("the lists differ");
    let totals = format!("{} listed, of {}", counted(got.len(), "solution"), expected.len());
    Err(match (times(&got, item), times(&expected, item)) {
        (0, _) => format!("{} is missing ({totals})", show(item)),
        (listed, wanted) => {
            format!("{} is listed {}, not {wanted} ({totals})", show(item), counted(listed, "time"))
        }
    })
}

/// For a diagnosis: the words of the one mistake that fits the
/// evidence. If several do, it is better to say nothing.
pub fn sole(mistakes: impl IntoIterator<Item = (bool, &'static str)>) -> Option<&'static str> {
    let mut fitting = mistakes.into_iter().filter(|&(fits, _)| fits);
    fitting.next().filter(|_| fitting.next().is_none()).map(|(_, words)| words)
}

/// Whether two lists hold the same entries, each as often, in any order.
pub fn same_entries<T: Ord>(some: &[T], others: &[T]) -> bool {
    some.len() == others.len() && sorted(some) == sorted(others)
}

/// Each list sorted, for judging solutions whose inner order is free.
pub fn sorted_inside<T: Ord + Clone>(lists: &[Vec<T>]) -> Vec<Vec<T>> {
    let mut lists = lists.to_vec();
    lists.iter_mut().for_each(|list| list.sort_unstable());
    lists
}

fn sorted<T: Ord>(items: &[T]) -> Vec<&T> {
    let mut items: Vec<&T> = items.iter().collect();
    items.sort_unstable();
    items
}

fn show(value: &dyn Debug) -> String {
    shorten(&format!("{value:?}"), 300)
}
