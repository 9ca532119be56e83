//! What a class's report records about the run itself.

use serde::{Deserialize, Serialize};
use serde_json::Value;

/// Everything besides the seeds that a class's marks depend on.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Run {
    /// How the compiler and the solvers were confined.
    pub confinement: Confinement,
    /// A fingerprint of the `backtrack` program and the toolchains.
    pub grader: String,
    /// The versions of `backtrack` and of each toolchain that the class needs, as they state them.
    #[serde(default)]
    pub tools: Vec<String>,
    /// The exercises that count, the limits and the points.
    pub settings: Value,
    /// Whether those exercises were worked out from what the class started, for want of a list.
    #[serde(default)]
    pub inferred: bool,
    /// The exercises that too few learners started for them to count.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub uncounted: Vec<String>,
    /// A fingerprint of all that the whole class handed in.
    pub class: String,
    /// Which part of the class this is, counting from 1, and how many parts there are.
    pub shard: (usize, usize),
    /// What the commands that replay its marks have in common.
    #[serde(default)]
    pub replay: Invocation,
}

/// The parts of a `replay` command that are the same for a whole class.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Invocation {
    /// How the instructor starts us: `backtrack` or `cargo xtask`.
    pub program: String,
    /// The arguments that read the submissions, from the folder where `grade` ran.
    pub input: Vec<String>,
    /// The arguments that set the limits and the confinement.
    pub conditions: Vec<String>,
}

/// How children are confined, from the weakest to the strongest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Confinement {
    /// They are not. Only the limits on time, memory and output apply.
    None,
    /// By seccomp and a user id of their own, so they can still read what every user can.
    OtherUser,
    /// By seccomp and Landlock.
    Landlock,
}

impl std::fmt::Display for Confinement {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.serialize(out)
    }
}
