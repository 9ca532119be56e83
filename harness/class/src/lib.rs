//! Grading a class: confined, on every core, and resumable.
//!
//! Each result is stored under a fingerprint of everything that it depends on. So a killed run
//! resumes, a rerun grades only what changed, and equal sources get equal marks.

mod assignment;
mod batch;
mod fingerprint;
mod grade;
pub mod gradescope;
mod intake;
mod merge;
pub mod output;
mod replay;
mod safety;
mod seeds;
mod settings;
mod shard;
mod store;
mod version_1;

pub use batch::GradingProgress;
pub use grade::Request;
pub use intake::{Class, Pattern, Submission, Work};
pub use merge::merge;
pub use output::Graded;
pub use replay::prepare_replay;
pub use settings::{SETTINGS_FILE, Settings};
pub use shard::Shard;
