//! Grading one solver: building it in its language, giving it cases, and shrinking a failure.
//!
//! Each module uses only those above it in this list.
//!
//! | Module | Job |
//! |---|---|
//! | `error`, [`file`](mod@file), `limits` | Our own failures, safe writing, and what a solver may use |
//! | `host` | Toolchains, the cache and scratch folders |
//! | [`language`] | All that differs from one language to the next |
//! | `solver` | The protocol, and whose fault a failure is |
//! | [`recording`] | Watching a solver's calls, and trying edits of it |
//! | [`suite`] | The cases of a task |
//! | `grading` | The tiers, shrinking and evidence |
//! | [`feedback`], `statement` | What a learner reads |

mod error;
pub mod feedback;
pub mod file;
mod grading;
mod host;
pub mod language;
mod limits;
pub mod recording;
mod solver;
mod statement;
pub mod suite;

pub use error::Error;
pub use grading::{Grader, MODEL_STACK_BYTES, Marking, Plan, Recursion, Scale, Stage, sheltered};
pub use grading::{LIGHT_WORK, NO_RECURSION};
pub use host::cache;
pub use host::scratch::remove_scratch_folders;
pub use language::{Language, MAX_SOURCE_BYTES, Source};
pub use limits::Limits;
pub use solver::{Fault, Program, Solver};
pub use statement::statement;
