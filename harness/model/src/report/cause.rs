//! The line behind a failure.

use serde::{Deserialize, Serialize};

/// A line of the solver, and what was seen to happen there. It never holds a repair.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cause {
    /// The kind of mistake.
    pub kind: CauseKind,
    /// The name of the file.
    pub file: String,
    /// The line, counted from 1.
    pub line: usize,
    /// Its text.
    pub code: String,
    /// What was observed, in a sentence. It may be empty.
    pub fact: String,
    /// Whether one small edit there was seen to pass every case of the task.
    pub proved: bool,
}

/// The kinds of mistake that are told apart.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum CauseKind {
    /// A choice is not taken back.
    MissingUndo,
    /// What a call gives is not used.
    DroppedResult,
    /// A call is no nearer to the end than its caller.
    NoProgress,
    /// The recursion ends in the wrong place, or with the wrong value.
    BaseCase,
    /// A value is shared where a copy is needed.
    AliasedResult,
    /// A number or a bound is one out.
    OffByOne,
    /// An unsigned number goes below zero.
    Underflow,
    /// A remembered answer is used where it does not hold.
    MemoKey,
    /// Any other.
    Other,
}

impl CauseKind {
    /// Its name for people.
    pub fn name(self) -> &'static str {
        match self {
            Self::MissingUndo => "a choice that is not undone",
            Self::DroppedResult => "a result that is dropped",
            Self::NoProgress => "a call that makes no progress",
            Self::BaseCase => "a base case",
            Self::AliasedResult => "a value that is shared, and not copied",
            Self::OffByOne => "off by one",
            Self::Underflow => "a number that goes below zero",
            Self::MemoKey => "a memo that misleads",
            Self::Other => "this line",
        }
    }

    fn question(self) -> &'static str {
        match self {
            Self::MissingUndo => "What did the choice leave behind?",
            Self::DroppedResult => "Who needs that value?",
            Self::NoProgress => "What brings each call nearer to the end?",
            Self::BaseCase => "When should the recursion stop, and what should it give then?",
            Self::AliasedResult => "What else can change it afterwards?",
            Self::OffByOne => "What are the first and the last value that it should cover?",
            Self::Underflow => "What should happen at the edge?",
            Self::MemoKey => "What does the answer depend on, and does the key hold all of that?",
            Self::Other => "Does it say what you mean?",
        }
    }
}

impl Cause {
    /// What is proved, if anything, and a question that leads to the repair.
    pub fn prompt(&self) -> String {
        let proof = if self.proved { "A change here makes every case pass. " } else { "" };
        format!("{proof}{}", self.kind.question())
    }
}
