//! Combinations: the model answer.
//!
//! Items are only ever taken from left to right, so no choice is reached in two orders. A branch
//! ends as soon as too few items remain to finish it. For `distinct`, equal items are put side by
//! side, and passing over one means passing over them all.

/// The values at every choice of `k` positions.
pub fn find_all(items: &[i32], k: usize) -> Vec<Vec<i32>> {
    let mut all = Vec::new();
    choose(items, k, false, &mut Vec::new(), &mut all);
    all
}

/// Each different multiset of `k` items once.
pub fn distinct(items: &[i32], k: usize) -> Vec<Vec<i32>> {
    let mut grouped = Vec::new();
    for &item in items {
        let beside_its_equals = grouped.iter().position(|&other| other == item);
        grouped.insert(beside_its_equals.unwrap_or(grouped.len()), item);
    }
    let mut all = Vec::new();
    choose(&grouped, k, true, &mut Vec::new(), &mut all);
    all
}

/// Adds to `all` every way to extend `chosen` with `needed` items out of `rest`.
fn choose(
    rest: &[i32],
    needed: usize,
    skip_repeats: bool,
    chosen: &mut Vec<i32>,
    all: &mut Vec<Vec<i32>>,
) {
    if needed == 0 {
        all.push(chosen.clone());
        return;
    }
    for index in 0..rest.len() {
        if rest[index..].len() < needed {
            break;
        }
        if skip_repeats && index > 0 && rest[index] == rest[index - 1] {
            continue;
        }
        chosen.push(rest[index]); // choose
        choose(&rest[index + 1..], needed - 1, skip_repeats, chosen, all); // explore
        chosen.pop(); // undo
    }
}
