//! A list as a multiset. A search that chooses among values, not positions, repeats nothing.

/// The different items in rising order, and how many copies there are of each.
///
/// ```
/// assert_eq!(backtrack_core::tally("abca".chars()), (vec!['a', 'b', 'c'], vec![2, 1, 1]));
/// ```
pub fn tally<T: Ord>(items: impl IntoIterator<Item = T>) -> (Vec<T>, Vec<usize>) {
    let mut values: Vec<T> = items.into_iter().collect();
    values.sort_unstable();
    let copies = values.chunk_by(T::eq).map(<[T]>::len).collect();
    values.dedup();
    (values, copies)
}
