//! Diagnosis by imitation: name a classic mistake only if it alone gives the learner's answer.

use backtrack_core::tally;
use backtrack_model::task::rules::{same_entries, sole, sorted_inside};

use super::input::Choice;
use crate::reference;

/// A search that may take an item again has too many answers beyond this many items.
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
    let resuming_at = |next: fn(usize, usize) -> usize| {
        let mut found = Vec::new();
        imitate(items, k, 0, next, &mut Vec::new(), &mut found);
        found
    };
    let (by_position, by_value) = (reference::find_all(items, k), reference::distinct(items, k));
    let has_repeats = by_position.len() != by_value.len();
    let each_value_once: Vec<i32> = tally(items.iter().copied()).0;
    sole([
        (
            is(resuming_at(|_, taken| taken)),
            "A search that may take the same position again gives exactly this answer. After \
             taking position i, go on from i + 1.",
        ),
        (
            is(resuming_at(|start, _| start + 1)) && !is(by_position.clone()),
            "A search that goes on from start + 1 gives exactly this answer. Go on from just after \
             the position that was taken.",
        ),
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

/// The left-to-right search, where `next(start, taken)` is the start of the call below.
fn imitate(
    items: &[i32],
    k: usize,
    start: usize,
    next: fn(usize, usize) -> usize,
    chosen: &mut Vec<i32>,
    found: &mut Vec<Vec<i32>>,
) {
    if chosen.len() == k {
        return found.push(chosen.clone());
    }
    for taken in start..items.len() {
        chosen.push(items[taken]);
        imitate(items, k, next(start, taken), next, chosen, found);
        chosen.pop();
    }
}
