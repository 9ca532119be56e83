//! What the grader asks of a problem about one of its tasks.
//!
//! Inputs and answers cross this border as JSON, so the grader is compiled once for all problems,
//! and a problem need not be compiled in at all.

mod answers;
mod by_type;
mod case;

use std::fmt;

use backtrack_core::Budget;
use serde_json::Value;

pub use answers::Answers;
pub use case::{Case, SolvedCase, has_a_huge_integer};

use crate::inputs::{Palette, Preference, SeededRng};
use crate::picture::Picture;
use crate::signature::Signature;
use crate::text::grouped;
use crate::trace::{Traced, Tracer};

/// Knows one task's inputs and right answers. Only the first five methods are needed.
pub trait Oracle: Send + Sync {
    /// How much freedom a right answer has.
    fn answers(&self) -> Answers;

    /// A case for each of these JSON objects that makes a puzzle, of any size.
    fn allow(&self, inputs: &[&str]) -> Vec<Result<Case, OracleError>>;

    /// The inputs of one family. Most families may be empty.
    fn family(&self, family: Family, rng: &mut SeededRng) -> Result<Vec<Case>, OracleError>;

    /// The model answer to each case, as JSON.
    fn solve(&self, cases: &[Case]) -> Result<Vec<String>, OracleError>;

    /// Accepts any valid answer, and names the rule that any other text breaks.
    fn judge(&self, case: &SolvedCase, got: &str) -> Result<(), OracleError>;

    /// Sources of fresh inputs, each aimed at one way of getting the task wrong. They take turns.
    fn samplers(&self) -> Vec<Sampler> {
        Vec::new()
    }

    /// One more input of this kind, if the problem has any.
    fn variant(&self, _variant: Variant, _rng: &mut SeededRng) -> Option<Case> {
        None
    }

    /// What the statement promises of the inputs of the `correct` tier.
    fn limits(&self) -> Vec<Bound> {
        Vec::new()
    }

    /// Each limit with this input's measure, up to the first that it breaks.
    fn measures(&self, _case: &Case) -> Vec<(Bound, usize)> {
        Vec::new()
    }

    /// The [work](crate::inputs::work) of a textbook solver. Counting may stop past `most`.
    fn work(&self, _case: &Case, _most: usize) -> usize {
        0
    }

    /// How far the input misleads a clever search with this preference.
    fn wasted_steps(&self, _case: &Case, _preference: Preference) -> usize {
        0
    }

    /// Inputs that are one step simpler, the boldest step first. Every chain of steps ends.
    fn simpler(&self, signature: &Signature, case: &Case) -> Vec<Case> {
        let inputs = by_type::simpler_inputs(signature, &case.input());
        let inputs = Vec::from_iter(inputs.iter().map(String::as_str));
        self.allow(&inputs).into_iter().flatten().collect()
    }

    /// The input as a board or graph, with the wrong answer drawn on it if there is one.
    fn draw(&self, signature: &Signature, case: &Case, _got: Option<&str>) -> Option<Picture> {
        by_type::picture(signature, &case.input())
    }

    /// The likely mistake behind a wrong answer to a shrunk input, if the evidence points to one.
    fn diagnose(&self, _case: &SolvedCase, _got: &str) -> Option<String> {
        None
    }

    /// What may lie behind an index out of bounds, given that no simpler input causes one.
    fn diagnose_bad_index(&self, _case: &Case) -> Option<String> {
        None
    }

    /// What every valid answer has in common, for snapshots.
    fn facts(&self, case: &SolvedCase) -> String {
        self.answers().facts(case.expected())
    }

    /// For [`Answers::AnyValid`]: all the valid answers, which make a sharper test to paste.
    fn alternatives(&self, _case: &Case) -> Option<Vec<Value>> {
        None
    }

    /// Records the model's recursion on any allowed input, however large, if it can.
    fn trace(&self, _case: &Case, _tracer: &mut Tracer) -> Option<Traced> {
        None
    }

    /// The library's answer, which `serve` gives. On any input, it ends when `budget` does.
    fn library(&self, _case: &Case, _budget: &Budget) -> Option<anyhow::Result<String>> {
        None
    }
}

/// Why an [`Oracle`] says no.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum OracleError {
    /// The input or the answer breaks this rule.
    #[error("{0}")]
    BrokenRule(String),
    /// The problem's own code failed. This is never a verdict on a solver.
    #[error("{0}")]
    Failed(String),
}

/// Inputs that are made all at once.
#[derive(Debug, Clone, Copy)]
pub enum Family<'a> {
    /// Every input up to a small size, smallest first.
    Small,
    /// Larger inputs that every run has, whatever they cost.
    Landmarks,
    /// Those that were found to mislead many searches.
    Mined,
    /// The large inputs of the `scale` tier, with its gate first.
    Scale,
    /// The one input that the published counts with this id have for this argument.
    Published(&'a str, &'a Value),
}

/// Inputs that are drawn one at a time.
#[derive(Clone, Copy)]
pub enum Variant<'a> {
    /// One made of the palette's numbers or characters.
    MadeOf(&'a Palette),
    /// One past the limits that is easy with the idea of the `scale` tier.
    Beyond,
    /// This puzzle, but turned, renumbered or reordered.
    Disguised(&'a Case),
    /// This input with one small change.
    Nudged(&'a Case),
}

/// Draws one input. `None` is a draw that made no puzzle.
pub type Sampler = Box<dyn Fn(&mut SeededRng) -> Option<Case>>;

/// One thing that the statement promises about a task's inputs.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Bound {
    /// The promise, with `{}` where its number goes.
    pub words: &'static str,
    /// The largest measure that it allows.
    pub most: usize,
}

impl fmt::Display for Bound {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.words.replace("{}", &grouped(self.most)))
    }
}
