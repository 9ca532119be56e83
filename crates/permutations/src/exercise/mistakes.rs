//! Diagnosis by imitation: name a classic mistake only if it alone gives the learner's answer.

use backtrack_model::inputs::all_different;
use backtrack_model::task::rules::{same_entries, sole};

use crate::reference;

/// The mistake behind `got`, which is a wrong answer to either task.
pub fn behind(items: &[i32], got: &[Vec<i32>]) -> Option<&'static str> {
    if items.is_empty() {
        return got.is_empty().then_some(
            "The base case is missed. With no items left to place, the row so far is an \
             arrangement, even when it is empty.",
        );
    }
    let is_every_position = same_entries(got, &reference::find_all(items));
    let distinct = reference::distinct(items);
    sole([
        (
            is_every_position,
            "These are all n! arrangements by position. Exchanging two equal items changes \
             nothing, so at each place, try each value only once.",
        ),
        (
            same_entries(got, &distinct) && distinct.len() > 1,
            "Each different arrangement is here once, but `find_all` tells equal items apart by \
             position, and so always has n! lists.",
        ),
        (
            got.is_empty() && !all_different(items),
            "No row was ever finished. If you ask whether the row already holds a value, the second \
             of two equal items can never be placed. Keep track of positions instead.",
        ),
    ])
}
