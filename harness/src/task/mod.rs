//! How one function is graded: where its inputs come from, and how an answer is judged.
//!
//! A problem implements [`Input`] for the arguments that its tasks share, and [`Task`] for each
//! function. The rest of the harness sees only [`Case`]s, with the types erased.

mod answers;
mod case;
mod dice;
mod erasure;
pub mod graphs;
pub mod grids;
mod limit;
mod listing;
pub mod lists;
pub(crate) mod literal;
mod palette;
pub(crate) mod rounds;
pub mod rules;
pub mod simpler;
pub(crate) mod suite;
mod waste;
pub mod work;

use backtrack_core::Budget;
use proptest::strategy::BoxedStrategy;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

pub use answers::Answers;
pub(crate) use case::has_a_huge_integer;
pub use case::{Case, Sampler};
pub use dice::{Dice, rolled};
pub(crate) use erasure::AnyTask;
pub use limit::{Bound, Limit};
pub use listing::listed;
pub use palette::Palette;
pub use waste::{Preference, wasted_steps};

use crate::picture::Picture;
use crate::trace::{Traced, Tracer};

/// The arguments of a task: a struct with one field for each, in the order of the signature.
pub trait Input: std::fmt::Debug + Serialize + DeserializeOwned + Send + Sync + 'static {
    /// Whether these arguments make a puzzle, of any size, and if not, which rule they break. No
    /// solver is ever given others, so the other methods may produce them freely.
    fn check(&self) -> Result<(), String>;

    /// Every input up to a small size, smallest first.
    fn small() -> Vec<Self>;

    /// Larger inputs that every run has, whatever they cost: the plainest shapes at the top size,
    /// and one of every shape where those are few enough.
    fn landmarks(_dice: &mut Dice) -> Vec<Self> {
        Vec::new()
    }

    /// Sources of fresh inputs, each aimed at one way of getting the task wrong. They take turns.
    fn strategies() -> Vec<BoxedStrategy<Self>>;

    /// A fresh input made of the palette's numbers or characters, if the statement leaves any free.
    fn made_of(_palette: &Palette, _dice: &mut Dice) -> Option<Self> {
        None
    }

    /// The inputs that `cargo xtask mine` found to mislead many searches, with the next three.
    fn mined() -> Vec<Self> {
        Vec::new()
    }

    /// The same puzzle, but turned, renumbered or reordered at random.
    fn disguised(&self, _dice: &mut Dice) -> Option<Self> {
        None
    }

    /// The input with one small random change.
    fn nudged(&self, _dice: &mut Dice) -> Option<Self> {
        None
    }

    /// How far it misleads a clever search with this preference. See [`wasted_steps`].
    fn wasted_steps(&self, _preference: Preference) -> usize {
        0
    }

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

    /// The library's answer, which `serve` gives. On any input, it ends when `budget` does.
    fn library(input: &Self::Input, budget: &Budget) -> anyhow::Result<Self::Answer>;

    /// Accepts every valid answer, and names the rule that any other breaks. See [`rules`].
    fn judge(
        input: &Self::Input,
        expected: &Self::Answer,
        got: &Self::Answer,
    ) -> Result<(), String>;

    /// Records the recursion on any allowed input, however large: the tracer ends it in time.
    fn trace(input: &Self::Input, tracer: &mut Tracer) -> Traced;

    /// What the statement promises of the inputs, so that a textbook solver can finish in any search
    /// order. The `correct` tier reaches each limit and never passes one, even while shrinking.
    fn limits() -> Vec<Limit<Self::Input>>;

    /// The [`work`] of a textbook solver on this input. Counting may stop once it is past `most`.
    fn work(input: &Self::Input, most: usize) -> usize;

    /// Overrides [`Input::strategies`] for this task.
    fn strategies() -> Vec<BoxedStrategy<Self::Input>> {
        Self::Input::strategies()
    }

    /// The large inputs of the `scale` tier. The first is a gate: it defeats a textbook solver, yet
    /// takes only a moment with the tier's idea, even in Python.
    fn scale(_dice: &mut Dice) -> Vec<Self::Input> {
        Vec::new()
    }

    /// An input past the limits that is easy with that idea. Many test that it is rightly applied.
    fn beyond(_dice: &mut Dice) -> Option<Self::Input> {
        None
    }

    /// The likely mistake behind a wrong answer, in fixed words, if the evidence points to one.
    /// Only inputs that are within the limits, and shrunk, are asked about.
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

/// For [`Input::mined`]: the input on each line of a `mined.jsonl`.
pub fn each_line<I: Input>(lines: &str) -> Vec<I> {
    lines.lines().map(|line| serde_json::from_str(line).expect("a mined input")).collect()
}
