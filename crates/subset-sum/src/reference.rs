//! Subset sum: the model answer.
//!
//! The last item is either in the subset or not, and both leave the same question about one item
//! fewer. That question depends only on how many items are left and what they must add up to, not
//! on how we came to it, so its answer is worth remembering.

use std::collections::HashMap;

/// For a number of items and a target, how many subsets there are.
type Known = HashMap<(usize, i64), u64>;

/// The positions of any subset that adds up to `target`.
pub fn find(items: &[i64], target: i64) -> Option<Vec<usize>> {
    let mut chosen = Vec::new();
    reach(items, target, &mut chosen, &mut Known::new()).then_some(chosen)
}

/// The number of subsets that add up to `target`.
pub fn count(items: &[i64], target: i64) -> u64 {
    ways(items, target, &mut Known::new())
}

/// Whether some of `items` add up to `target`. If so, their positions are added to `chosen`.
fn reach(items: &[i64], target: i64, chosen: &mut Vec<usize>, known: &mut Known) -> bool {
    let Some((last, rest)) = items.split_last() else {
        return target == 0;
    };
    if known.get(&(items.len(), target)) == Some(&0) {
        return false;
    }
    chosen.push(rest.len()); // choose
    if reach(rest, target - last, chosen, known) {
        return true;
    }
    chosen.pop(); // undo
    if reach(rest, target, chosen, known) {
        return true;
    }
    known.insert((items.len(), target), 0);
    false
}

/// Reaching the target early proves nothing: the other items may add up to 0 in several ways.
fn ways(items: &[i64], target: i64, known: &mut Known) -> u64 {
    let Some((last, rest)) = items.split_last() else {
        return u64::from(target == 0);
    };
    if let Some(&total) = known.get(&(items.len(), target)) {
        return total;
    }
    let total = ways(rest, target - last, known) + ways(rest, target, known);
    known.insert((items.len(), target), total);
    total
}
