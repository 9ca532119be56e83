//! Diagnosis by imitation: name a classic mistake only if it alone gives the learner's answer.

use backtrack_core::tally;
use backtrack_model::task::rules::{same_entries, sole, sorted_inside};

use super::input::Choice;
use crate::reference;

/// More items have too many choices to list.
const MAX_IMITATED: usize = 6;

/// The mistake behind `got`, which is a wrong answer to either task.
pub fn behind(&Choice { ref items, k }: &Choice, got: &[Vec<i32>]) -> Option<&'static str> {
    if k == 0 {
        return got.is_empty().then_some(
            "The base case is missed. Once k items are chosen, that is a choice, even when k is 0 \
             or no items are left.",
        );
    }
    if items.len().max(k) > MAX_IMITATED {
        return None;
    }
    let is = |choices: Vec<Vec<i32>>| same_entries(&sorted_inside(got), &sorted_inside(&choices));
    let (by_position, by_value) = (reference::find_all(items, k), reference::distinct(items, k));
    let has_repeats = by_position.len() != by_value.len();
    let each_value_once: Vec<i32> = tally(items.iter().copied()).0;
    sole([
        (
            has_repeats && is(by_position.clone()),
            "These are the choices by position, so equal items give repeats. Put equal items side \
             by side, and let each call try only the first of them.",
        ),
        (
            has_repeats && is(by_value),
            "Each different choice is here once, but `find_all` tells equal items apart by position.",
        ),
        (
            k > 1
                && each_value_once.len() < items.len()
                && is(reference::find_all(&each_value_once, k)),
            "No choice holds a value twice, but a value may be taken as often as the items hold \
             it. Skip a copy only if the same call has already tried that value.",
        ),
    ])
}
