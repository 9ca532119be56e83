//! The one record of a grading run. Every other output is derived from it.

mod attention;
mod cause;
mod marks;
mod run;
mod summary;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::picture::Picture;
use crate::signature::Signature;

pub use self::attention::Undecided;
pub use self::cause::{Cause, CauseKind};
pub use self::marks::Points;
pub use self::run::{Confinement, Invocation, Run};
pub use self::summary::Mistake;

/// The version of the report format.
pub const VERSION: u32 = 2;

/// What `check --format json` prints, and `grade` writes as `report.json`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Report {
    /// The format's [`VERSION`].
    pub version: u32,
    /// The seed of the fresh cases, as text because many JSON readers round large numbers. In a
    /// class it is that of the newest work, and [`SubmissionReport::seeds`] has each mark's own.
    pub seed: String,
    /// One entry for each learner.
    pub submissions: Vec<SubmissionReport>,
    /// How a class was graded. A check of one solver has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub run: Option<Run>,
    /// The files that belong to no learner.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub notices: Vec<Notice>,
}

/// A file that was not graded.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Notice {
    /// Its path as it was handed in, with each zip counted as a folder.
    pub file: String,
    /// Why, as the rest of a sentence that starts with the path.
    pub problem: String,
}

/// One learner's results.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct SubmissionReport {
    /// Who handed it in.
    pub name: String,
    /// The points earned in the `correct` tier. There are none while any of them is undecided, or
    /// if no exercise counts.
    pub score: Option<u32>,
    /// The points on offer in the `correct` tier.
    pub max_score: u32,
    /// The points earned in the `scale` tier, unless they are undecided.
    pub bonus: Option<u32>,
    /// The points on offer in the `scale` tier.
    #[serde(default)]
    pub max_bonus: u32,
    /// The results of the exercises that count, in course order.
    pub exercises: Vec<ExerciseReport>,
    /// The results of other exercises that this learner started. They are in no total.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub uncounted: Vec<ExerciseReport>,
    /// The learner's id in Canvas or Moodle.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    /// The file that was graded for each exercise.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub files: BTreeMap<String, String>,
    /// The seed on which each of those files was graded.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub seeds: BTreeMap<String, String>,
    /// The fingerprint of each of those files with its modules, by which `replay` finds it.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub sources: BTreeMap<String, String>,
    /// The learner's files that were not graded.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub notices: Vec<Notice>,
}

/// The results of one solver on one exercise.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct ExerciseReport {
    /// The exercise.
    pub name: String,
    /// One entry for each task and tier.
    pub tasks: Vec<TaskReport>,
}

/// The result of one task in one tier.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct TaskReport {
    /// The task.
    pub name: String,
    /// The tier.
    pub tier: Tier,
    /// The outcome.
    pub verdict: Verdict,
    /// The cases run, the failing one included.
    pub cases: usize,
    /// All the points on a pass, 0 on a failure, and none while it is undecided.
    pub score: Option<u32>,
    /// The points on offer.
    pub max_score: u32,
    /// The evidence, unless it passed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub failure: Option<Failure>,
    /// What its calls show, in sentences. None of them bears on the mark.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<String>,
}

/// Why a task did not pass. Any of its text may be the solver's own, so escape it before showing it.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Failure {
    /// The arguments by name, or null if no case ran or they are too large to keep.
    pub input: Value,
    /// The solver's answer: null if it gave none, and a shortened string if it is very long or
    /// holds a number past 64 bits.
    pub got: Value,
    /// Whether the solver answered at all, since null is also an answer.
    pub answered: bool,
    /// The rule that was broken, the panic message or the compiler's complaint.
    pub reason: String,
    /// The line that is behind it, if that is known.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cause: Option<Cause>,
    /// What the compiler warns of, a line each.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub warnings: Vec<String>,
    /// The likely mistake, where the evidence supports one. Equal mistakes get equal words.
    pub diagnosis: Option<String>,
    /// The task's signature, by which the input and the answer are written in the solver's language.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub signature: Option<Signature>,
    /// The input, with the answer drawn on it where that is possible.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub picture: Option<Picture>,
    /// The start and end of what the solver printed on this case.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub printed: String,
    /// A test to paste, in the solver's language.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub test: Option<String>,
}

/// A level of grading.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Tier {
    /// Required: right answers on small inputs.
    Correct,
    /// Bonus: large inputs that need the task's key idea.
    Scale,
}

/// The outcome of a task.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    /// Every case was answered rightly.
    Pass,
    /// An answer broke a rule or was malformed.
    WrongAnswer,
    /// The solver panicked, was killed by a signal, or exited early.
    Crash,
    /// The recursion went too deep.
    StackOverflow,
    /// The solver took too long.
    TimeLimit,
    /// The solver took too much memory.
    MemoryLimit,
    /// The solver printed too much.
    OutputLimit,
    /// The source does not compile, or the task's function has the wrong signature.
    CompileError,
    /// The function still holds its `todo!()`.
    NotImplemented,
    /// No source was handed in for the exercise, or it lacks the task's function.
    Missing,
    /// Its answers are right, but it does not recurse or uses a name, against the instructor's rules.
    NotAllowed,
    /// The tier was not run. In the `correct` tier this means that there is no mark yet.
    Skipped,
    /// Our fault: never a zero for the learner, and never a pass.
    GraderError,
}

impl Report {
    /// A report in the current format.
    pub fn new(seed: u64, submissions: Vec<SubmissionReport>) -> Self {
        Self {
            version: VERSION,
            seed: seed.to_string(),
            submissions,
            run: None,
            notices: Vec::new(),
        }
    }
}

impl ExerciseReport {
    /// Whether the tier was run and every task passed it.
    pub fn passed(&self, tier: Tier) -> bool {
        let mut tasks = self.tasks.iter().filter(|task| task.tier == tier).peekable();
        tasks.peek().is_some() && tasks.all(|task| task.verdict == Verdict::Pass)
    }
}

impl Failure {
    /// A failure that no input is needed to show.
    pub fn because(reason: &str) -> Self {
        Self { reason: reason.into(), ..Self::default() }
    }
}

impl std::fmt::Display for Tier {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.serialize(out)
    }
}

impl std::fmt::Display for Verdict {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.serialize(out)
    }
}
