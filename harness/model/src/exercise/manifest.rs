//! The shape of a problem's `problem.toml`.

use serde::Deserialize;
use serde_json::Value;

use crate::signature::Signature;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Manifest {
    pub title: String,
    pub task: Vec<TaskSpec>,
    #[serde(default)]
    pub published: Vec<Published>,
}

/// What `problem.toml` says about one task.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TaskSpec {
    /// The function to write.
    pub signature: Signature,
    /// What it must return, in a sentence or two.
    pub rule: String,
    /// The points for the `correct` tier.
    pub points: u32,
    /// The bonus tier, if the task has one.
    pub scale: Option<Bonus>,
    /// A nudge, the idea, and an outline.
    pub hints: [String; 3],
    /// The worked examples: each is the arguments as a JSON object.
    pub examples: Vec<String>,
    /// The arguments that `trace` uses by default, if not those of the first example.
    pub trace: Option<String>,
    /// Whether the statement asks for a loop with its own stack or queue, in place of recursion.
    #[serde(default)]
    pub iterative: bool,
    /// How many times the usual time limits its `correct` tier gets, if an input is dear.
    pub time_factor: Option<u32>,
    /// Inputs that reach a limit which no drawn input does, written like the examples.
    #[serde(default)]
    pub extremes: Vec<String>,
}

/// A task's bonus tier.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bonus {
    /// The bonus points.
    pub points: u32,
    /// What the large inputs are, and the idea that they reward.
    pub idea: String,
}

/// Counts from the literature, which the model answer and every solver must reproduce.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Published {
    /// Names the family of inputs for [`Input::published`](crate::task::Input::published).
    pub id: String,
    /// Who published them, such as an OEIS number.
    pub source: String,
    /// The tasks whose answer is this count, or a list of this length.
    pub tasks: Vec<String>,
    /// What the source's values must be multiplied by to count what the task counts.
    pub factor: Option<u64>,
    /// Each argument with its count.
    pub values: Vec<(Value, u64)>,
}
