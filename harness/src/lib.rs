//! The grading library behind the `backtrack` program.

pub mod confine;
pub mod picture;
pub mod report;
pub mod solve;
pub mod trace;
