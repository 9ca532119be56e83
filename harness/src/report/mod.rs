//! The one record of a grading run. Every other output is derived from it.

pub mod feedback;
pub mod output;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::confine::Confinement;
use crate::picture::Picture;

/// The version of the report format.
pub const VERSION: u32 = 1;

/// What `check --format json` prints, and `grade` writes as `report.json`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Report {
    /// The format's [`VERSION`].
    pub version: u32,
    /// The seed of the fresh cases, as text because many JSON readers round large numbers.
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

/// Everything besides the seed that a class's marks depend on.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Run {
    /// How the compiler and the solvers were confined.
    pub confinement: Confinement,
    /// A fingerprint of the `backtrack` program and the toolchains.
    pub grader: String,
    /// The exercises, limits and points.
    pub settings: Value,
    /// A fingerprint of all that the whole class handed in.
    pub class: String,
    /// Which part of the class this is, counting from 1, and how many parts there are.
    pub shard: (usize, usize),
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
    /// The points earned, bonus included.
    pub score: u32,
    /// The points on offer, bonus included.
    pub max_score: u32,
    /// The results by exercise, in course order.
    pub exercises: Vec<ExerciseReport>,
    /// The learner's id in Canvas or Moodle.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    /// The file that was graded for each exercise.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub files: BTreeMap<String, String>,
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
    /// All the points on a pass, and otherwise none.
    pub score: u32,
    /// The points on offer.
    pub max_score: u32,
    /// The evidence, unless it passed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub failure: Option<Failure>,
}

/// Why a task did not pass. Any of its text may be the solver's own, so escape it before showing it.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Failure {
    /// The arguments by name, or null if no case ran or they are too large to keep.
    pub input: Value,
    /// The solver's answer: null if it gave none, and a shortened string if it is very long.
    pub got: Value,
    /// Whether the solver answered at all, since null is also an answer.
    pub answered: bool,
    /// The rule that was broken, the panic message or the compiler's complaint.
    pub reason: String,
    /// The likely mistake, where the evidence supports one. Equal mistakes get equal words.
    pub diagnosis: Option<String>,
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
    /// The tier was not run.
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

impl SubmissionReport {
    /// Adds up one learner's results.
    pub fn new(name: String, exercises: Vec<ExerciseReport>) -> Self {
        let tasks = || exercises.iter().flat_map(|exercise| &exercise.tasks);
        let score = tasks().map(|task| task.score).sum();
        let max_score = tasks().map(|task| task.max_score).sum();
        let (id, files, notices) = Default::default();
        Self { name, score, max_score, exercises, id, files, notices }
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
