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

pub mod class;
pub mod cli;
pub mod confine;
mod error;
pub mod exercise;
mod file;
mod grader;
pub mod picture;
mod problems;
mod process;
pub mod report;
mod solve;
mod solver;
pub mod task;
pub mod text;
pub mod trace;
mod workspace;

pub use error::Error;
pub use grader::{Grader, Limits, Plan, Scale, Stage};
pub use process::Cancel;
pub use solver::{Language, MAX_SOURCE_BYTES, Program, Solver, Source};
