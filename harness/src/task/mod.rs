//! How one function is graded: where its inputs come from, and how an answer is judged.
//!
//! A problem implements [`Input`] for the arguments that its tasks share, and [`Task`] for each
//! function. The rest of the harness sees only [`Case`]s, with the types erased.

mod answers;
mod case;
mod dice;
pub mod graphs;
pub mod grids;
pub(crate) mod literal;
pub mod rules;
pub mod simpler;
pub(crate) mod suite;

use proptest::strategy::BoxedStrategy;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

pub use answers::Answers;
pub(crate) use case::AnyTask;
pub use case::Case;
pub use dice::{Dice, rolled};

use crate::picture::Picture;
use crate::trace::{Traced, Tracer};

/// The arguments of a task: a struct with one field for each, in the order of the signature.
pub trait Input: std::fmt::Debug + Serialize + DeserializeOwned + Send + Sync + 'static {
    /// Whether the statement allows these arguments, and if not, which rule they break. No solver
    /// is ever given others, so the other methods may produce them freely.
    fn check(&self) -> Result<(), String>;

    /// Every input up to a small size, smallest first.
    fn small() -> Vec<Self>;

    /// Sources of fresh inputs, each aimed at one way of getting the task wrong. They take turns.
    fn strategies() -> Vec<BoxedStrategy<Self>>;

    /// Inputs that are one step simpler, the boldest step first. Every chain of steps must end.
    fn simpler(&self) -> Vec<Self>;

    /// The input that the published family `id` has for `argument`.
    fn published(id: &str, argument: &Value) -> Self {
        unimplemented!("no input is defined for {id} at {argument}")
    }

    /// What may lie behind an index out of bounds, given that no simpler input causes one.
    fn diagnose_bad_index(&self) -> Option<&'static str> {
        None
    }

    /// The input as a board or graph, unless the arguments say it all.
    fn draw(&self) -> Option<Picture> {
        None
    }
}

/// One graded function.
pub trait Task: Sync + 'static {
    /// The function's name.
    const NAME: &'static str;
    /// How much freedom a right answer has.
    const ANSWERS: Answers;
    /// Its arguments.
    type Input: Input;
    /// Its result.
    type Answer: Serialize + DeserializeOwned + Send + Sync;

    /// The model answer.
    fn reference(input: &Self::Input) -> Self::Answer;

    /// The library's answer, which `serve` gives.
    fn library(input: &Self::Input) -> anyhow::Result<Self::Answer>;

    /// Accepts every valid answer, and names the rule that any other breaks. See [`rules`].
    fn judge(
        input: &Self::Input,
        expected: &Self::Answer,
        got: &Self::Answer,
    ) -> Result<(), String>;

    /// Records the recursion on any allowed input, however large: the tracer ends it in time.
    fn trace(input: &Self::Input, tracer: &mut Tracer) -> Traced;

    /// Whether a textbook solver, in any search order, finishes this input quickly. The `correct`
    /// tier holds no other, even while shrinking.
    fn is_fair(_input: &Self::Input) -> bool {
        true
    }

    /// Overrides [`Input::strategies`] for this task.
    fn strategies() -> Vec<BoxedStrategy<Self::Input>> {
        Self::Input::strategies()
    }

    /// The inputs of the `scale` tier, smallest first.
    fn scale(_dice: &mut Dice) -> Vec<Self::Input> {
        Vec::new()
    }

    /// The likely mistake behind a wrong answer, in fixed words, if the evidence points to one.
    fn diagnose(
        _: &Self::Input,
        _expected: &Self::Answer,
        _got: &Self::Answer,
    ) -> Option<&'static str> {
        None
    }

    /// The input with a wrong answer drawn on it. That answer may be any junk of the right type.
    fn draw(input: &Self::Input, _got: &Self::Answer) -> Option<Picture> {
        input.draw()
    }

    /// What every valid answer has in common, for snapshots, if more than [`Answers`] can tell.
    fn facts(_answer: &Self::Answer) -> Option<String> {
        None
    }

    /// For [`Answers::AnyValid`]: all the valid answers, which make a sharper test to paste.
    fn alternatives(_input: &Self::Input) -> Option<Vec<Self::Answer>> {
        None
    }
}

/// For [`Input::check`]: `Ok` if the rule `holds`, and otherwise its words.
pub fn require(holds: bool, rule: impl ToString) -> Result<(), String> {
    if holds { Ok(()) } else { Err(rule.to_string()) }
}

/// Whether no two items are equal.
pub fn all_different<T: Ord>(items: &[T]) -> bool {
    let mut sorted: Vec<&T> = items.iter().collect();
    sorted.sort_unstable();
    sorted.windows(2).all(|pair| pair[0] != pair[1])
}
