//! One placement on a board of any size, with no search.
//!
//! Queens a knight's move apart never meet: take the odd columns in order, then the even ones.
//! The two staircases share a diagonal only when n leaves 2 or 3 on division by 6, and moving two
//! or three queens at their ends mends that.
//!
//! ```text
//! n = 6    1 3 5   0 2 4
//! n = 8    1 3 5 7   0 2 4 6    clashes, and is mended to    1 3 5 7   2 0 6 4
//! ```

/// A placement on an n×n board with no blocked square, in linear time. Only 2 and 3 have none.
///
/// ```
/// use backtrack_n_queens::{construct, verify_unblocked};
///
/// assert_eq!(construct(4), Some(vec![1, 3, 0, 2]));
/// assert_eq!(verify_unblocked(&construct(1_000_000).unwrap()), Ok(()));
/// ```
pub fn construct(n: usize) -> Option<Vec<usize>> {
    if n == 2 || n == 3 {
        return None;
    }
    let mut placement: Vec<_> = (1..n).step_by(2).chain((0..n).step_by(2)).collect();
    let (odd, even) = placement.split_at_mut(n / 2);
    if n % 6 == 2 {
        even.swap(0, 1);
        even[2..].rotate_left(1);
    } else if n % 6 == 3 {
        odd.rotate_left(1);
        even.rotate_left(2);
    }
    Some(placement)
}
