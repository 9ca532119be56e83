//! Building blocks for inputs that hold a list of numbers.

use std::iter::repeat_n;

use super::SeededRng;

/// One sorted list of 1, 2, 3… for each way in which `length` items can repeat. There are
/// 2^(length - 1): each item after the first is either a new value or the last one again.
pub fn every_pattern(length: usize) -> Vec<Vec<i32>> {
    let list = |rises: u32| (0..length).map(move |at| 1 + (rises % (1 << at)).count_ones() as i32);
    (0..1 << length.saturating_sub(1)).map(|rises| list(rises).collect()).collect()
}

/// Small numbers in one of the shapes that short cuts stumble on.
pub fn shaped(length: usize, rng: &mut SeededRng) -> Vec<i64> {
    let (first, last) = (rng.pick(&[0, 1, 1, -2, -5]), length as i64);
    let items = match rng.below(7) {
        // Different but close, so that sums, products and squares often agree.
        0 | 1 => {
            let spare = rng.number(0..=4);
            rng.shuffled(first..first + last + spare)[..length].to_vec()
        }
        // Equal values far apart.
        2 | 3 => {
            let kinds = rng.number(1..=last.max(1));
            (0..length).map(|_| first + rng.number(0..=kinds)).collect()
        }
        // Numbers that run together when they are written side by side.
        4 => (0..length).map(|_| rng.pick(&[1, 2, 11, 12, 21, 111, 112, 0, 10, -1])).collect(),
        // Each about the sum of those before it.
        5 => (0..last).map(|power| (1 << power.min(20)) + rng.pick(&[0, 0, -1, 1])).collect(),
        _ => (0..length).map(|_| rng.number(-20..=60)).collect(),
    };
    arranged(items, rng)
}

/// `items` as they are, or now and then sorted either way.
pub fn arranged(mut items: Vec<i64>, rng: &mut SeededRng) -> Vec<i64> {
    match rng.below(8) {
        0 => items.sort_unstable(),
        1 => items.sort_unstable_by(|a, b| b.cmp(a)),
        _ => {}
    }
    items
}

/// Different values with these numbers of copies, shuffled.
pub fn with_copies(copies: &[usize], rng: &mut SeededRng) -> Vec<i32> {
    let values = rng.shuffled(-9..=20).into_iter().zip(copies);
    rng.shuffled(values.flat_map(|(value, &copies)| repeat_n(value, copies)))
}
