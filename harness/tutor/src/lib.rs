//! What a learner is shown beyond a verdict: the line behind a failure, and their own recursion.
//!
//! It asks the grader to record a solver and to try edits of it, and knows no language and no problem.
//! Nothing here changes a mark.
//!
//! | Module | Job |
//! |---|---|
//! | `code` | A solver as statements, with what each calls and changes |
//! | `explain` | Suspects, their proof, and notes on how a solver searches |
//! | [`own_trace`] | A record as a trace |

mod code;
mod explain;
pub mod own_trace;

pub use explain::{Explain, explain};
