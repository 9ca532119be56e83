//! Diagnosis by imitation: name a classic mistake only if it alone gives the learner's answer.

use backtrack_model::task::rules::sole;

use super::MAX_ITEMS;
use super::input::Puzzle;

/// The mistake behind finding `got` subsets, when there are more.
pub fn behind_count(Puzzle { items, target }: &Puzzle, got: u64) -> Option<&'static str> {
    if items.len() > MAX_ITEMS {
        return None;
    }
    if *target == 0 && got == 0 && items.iter().all(|item| (0..=1).contains(item)) {
        return Some(
            "The empty subset is missed. It adds up to 0, so a target of 0 is always met.",
        );
    }
    let backwards: Vec<i64> = items.iter().rev().copied().collect();
    let gives_it = |shortcut: fn(i64) -> Option<u64>| {
        [items, &backwards].iter().any(|items| imitate(items, *target, shortcut) == got)
    };
    sole([
        (
            gives_it(|missing| (missing < 0).then_some(0)),
            "A search that gives up once it has passed the target gives exactly this answer. A \
             negative item can still bring the sum back, and the target itself may be negative.",
        ),
        (
            gives_it(|missing| (missing == 0).then_some(1)),
            "A search that stops as soon as the sum is right gives exactly this answer. The items \
             still to come may add up to 0, and each way that they do is another subset.",
        ),
    ])
}

/// Counts subsets, but takes the word of `shortcut` wherever it has one.
fn imitate(items: &[i64], missing: i64, shortcut: fn(i64) -> Option<u64>) -> u64 {
    shortcut(missing).unwrap_or_else(|| match items {
        [] => u64::from(missing == 0),
        [first, rest @ ..] => {
            imitate(rest, missing - first, shortcut) + imitate(rest, missing, shortcut)
        }
    })
}

/// The mistake behind `got`, which is no solution.
pub fn behind_subset(puzzle: &Puzzle, got: &[usize]) -> Option<&'static str> {
    let Puzzle { items, target } = puzzle;
    let solves = |items: &[i64], positions: &[usize]| {
        Puzzle { items: items.to_vec(), target: *target }.library().verify(positions).is_ok()
    };
    let mut sorted = items.clone();
    sorted.sort_unstable();
    let as_values = got.iter().map(|&value| value as i128);
    sole([
        (
            got.iter().min() > Some(&0)
                && as_values.clone().sum::<i128>() == i128::from(*target)
                && as_values
                    .clone()
                    .all(|value| items.iter().any(|&item| i128::from(item) == value)),
            "These look like the items themselves. The answer is their positions, counting from 0.",
        ),
        (
            solves(&sorted, got),
            "These positions would be right if the items were sorted. If you sort, remember where \
             each item first stood.",
        ),
    ])
}
