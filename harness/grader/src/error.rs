//! The ways in which we can fail to do the job. None of them is a verdict on a solver.

use std::io;
use std::path::PathBuf;

use backtrack_model::exercise::UnknownName;
use backtrack_model::oracle::OracleError;

/// Why grading could not be done. Each message says what to do about it.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// No exercise or task has this name.
    #[error(transparent)]
    Unknown(#[from] UnknownName),
    /// A problem's own code failed.
    #[error("this is a fault in the grader, not in the solver: {0}")]
    Problem(#[from] OracleError),
    /// An input of the user's own is not one that the `correct` tier could hold.
    #[error("`{task}` is not graded on this input: {rule}.\nWrite one like {example}")]
    InputNotAllowed {
        /// The task.
        task: String,
        /// The rule that the input breaks.
        rule: String,
        /// An input that is allowed.
        example: String,
    },
    /// A solver's file cannot be read.
    #[error("cannot read {}: {cause}. Check the path", path.display())]
    Unreadable {
        /// The file.
        path: PathBuf,
        /// What the system said.
        cause: io::Error,
    },
    /// A solver's file is in no language that we run.
    #[error("{} is not a .rs or .py file. Grade any other program with --cmd", .0.display())]
    UnknownLanguage(PathBuf),
    /// A solver's source is larger than any solution needs.
    #[error("{} and its modules exceed {} MiB. Remove what is not the solution", path.display(), limit >> 20)]
    SourceTooLarge {
        /// Its root file.
        path: PathBuf,
        /// The most bytes that it may have.
        limit: usize,
    },
    /// A compiler or interpreter does not run.
    #[error("cannot run `{tool}`: {cause}. {advice}")]
    MissingTool {
        /// The program.
        tool: String,
        /// What went wrong.
        cause: String,
        /// How to get it.
        advice: &'static str,
    },
    /// This machine let us down, as by a full disk.
    #[error("cannot {doing}: {cause}")]
    System {
        /// What we were trying to do.
        doing: &'static str,
        /// What the system said.
        cause: io::Error,
    },
    /// Something else on this machine kept ending a child of ours.
    #[error(
        "{child} got {signal} from outside, which is not the solver's fault. Run this again, and check that the machine has memory to spare"
    )]
    Disturbed {
        /// Which child.
        child: &'static str,
        /// The name of the signal.
        signal: &'static str,
    },
    /// The run was cancelled.
    #[error("cancelled")]
    Cancelled,
}

impl Error {
    /// For `map_err`: an I/O failure while `doing` something.
    pub(crate) fn system(doing: &'static str) -> impl Fn(io::Error) -> Self {
        move |cause| Self::System { doing, cause }
    }
}
