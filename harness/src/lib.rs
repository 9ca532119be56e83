//! The grader behind the `backtrack` program, as a library.
//!
//! A [`Grader`] runs a [`Solver`] in a child process that holds no answers, and judges what comes
//! back against each problem's rules, its model answer, snapshots and published counts.
//!
//! ```
//! use backtrack_harness::report::Verdict;
//! use backtrack_harness::{Grader, Language, Limits, Plan, Solver, Source, exercise};
//!
//! // Right for the empty board of every size, but blind to blocked squares.
//! let table = "pub fn count(n: usize, _: &[(usize, usize)]) -> u64 {
//!     [1, 1, 0, 0, 2, 10, 4, 40, 92, 352][n]
//! }";
//! let solver = Solver::Source(Source::single(Language::Rust, table));
//! let plan = Plan { task: Some("count".into()), ..Plan::default() };
//!
//! let grader = Grader::new(42, Limits::default());
//! let report = grader.grade(exercise::find("n-queens")?, &solver, &plan)?;
//!
//! assert_eq!(report.tasks[0].verdict, Verdict::WrongAnswer);
//! let smallest = &report.tasks[0].failure.as_ref().unwrap().input;
//! assert_eq!(smallest.to_string(), r#"{"n":1,"blocked":[[0,0]]}"#);
//! # Ok::<(), backtrack_harness::Error>(())
//! ```

mod catalog;
pub mod cli;
mod format;
mod solve;
mod workspace;

pub use backtrack_class as class;
pub use backtrack_grader::{
    Error, Grader, Language, Limits, MAX_SOURCE_BYTES, Marking, Plan, Program, Recursion, Scale,
    Solver, Source, Stage,
};
pub use backtrack_model::{inputs, oracle, picture, signature, task, text, trace};
pub use backtrack_sandbox::confine;
pub use backtrack_sandbox::process::Cancel;
pub use backtrack_tutor::{Explain, explain, own_trace};

/// What an exercise is, and the ones that are built in.
pub mod exercise {
    pub use backtrack_model::exercise::*;

    pub use crate::catalog::BUILT_IN;

    /// Every built-in exercise, in course order.
    pub fn all() -> &'static [&'static Exercise] {
        BUILT_IN.0
    }

    /// The built-in exercise with this name. Letter case and separators do not matter.
    pub fn find(name: &str) -> Result<&'static Exercise, UnknownName> {
        BUILT_IN.find(name)
    }
}

/// The record of a run, and its renderings.
pub mod report {
    pub use backtrack_class::output;
    pub use backtrack_grader::feedback;
    pub use backtrack_model::report::*;
}
