//! Running other people's code: [`process`] starts, meters and ends a child, and [`confine`] keeps
//! it away from everything else. Neither knows what a solver is for.

pub mod confine;
pub mod process;
