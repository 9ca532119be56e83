//! What an input costs a solver, so that a run can hold many cheap cases and a few dear ones.
//!
//! The unit is about a microsecond of a plain Python solver. It is worked out from the input and
//! never timed, so every machine runs the same cases.

/// Generate-and-test is allowed this many times the time of a search.
const GENERATE_AND_TEST: usize = 30;

/// The work of trying this many candidates, for a task that can be solved by filtering them all.
pub fn filtering(candidates: usize) -> usize {
    candidates / GENERATE_AND_TEST
}

/// The number of orders of `n` things.
pub fn orders(n: usize) -> usize {
    (1..=n).fold(1, usize::saturating_mul)
}

/// The number of ways to choose `k` of `n` things.
pub fn choices(n: usize, k: usize) -> usize {
    (0..k).fold(1, |ways, chosen| ways * n.saturating_sub(chosen) / (chosen + 1))
}
