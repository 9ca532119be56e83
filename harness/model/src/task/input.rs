//! The arguments of a task, and where they come from.

use proptest::strategy::BoxedStrategy;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::inputs::{Palette, Preference, SeededRng};
use crate::oracle::Bound;
use crate::picture::Picture;

/// The arguments of a task: a struct with one field for each, in the order of the signature.
pub trait Input: std::fmt::Debug + Serialize + DeserializeOwned + Send + Sync + 'static {
    /// Whether these arguments make a puzzle, of any size, and if not, which rule they break. No
    /// solver is ever given others, so the other methods may produce them freely.
    fn check(&self) -> Result<(), String>;

    /// Every input up to a small size, smallest first.
    fn small() -> Vec<Self>;

    /// Larger inputs that every run has, whatever they cost: the plainest shapes at the top size,
    /// and one of every shape where those are few enough.
    fn landmarks(_rng: &mut SeededRng) -> Vec<Self> {
        Vec::new()
    }

    /// Sources of fresh inputs, each aimed at one way of getting the task wrong. They take turns.
    fn strategies() -> Vec<BoxedStrategy<Self>>;

    /// A fresh input made of the palette's numbers or characters, if the statement leaves any free.
    fn made_of(_palette: &Palette, _rng: &mut SeededRng) -> Option<Self> {
        None
    }

    /// The inputs that `cargo xtask mine` found to mislead many searches, with the next three.
    fn mined() -> Vec<Self> {
        Vec::new()
    }

    /// The same puzzle, but turned, renumbered or reordered at random.
    fn disguised(&self, _rng: &mut SeededRng) -> Option<Self> {
        None
    }

    /// The input with one small random change.
    fn nudged(&self, _rng: &mut SeededRng) -> Option<Self> {
        None
    }

    /// How far it misleads a clever search with this preference. See [`wasted_steps`](crate::inputs::wasted_steps).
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

/// A promise of the statement, and how to measure an input against it. The statement, the cases and
/// `--input` all read the same list of these.
pub struct Limit<I> {
    pub(super) bound: Bound,
    pub(super) measure: fn(&I) -> usize,
}

impl<I> Limit<I> {
    /// Allows the inputs whose `measure` is at most `most`, which `words` quote as `{}`. A measure
    /// may stop counting once it is past that, and may rely on the limits listed before it.
    pub fn new(words: &'static str, most: usize, measure: fn(&I) -> usize) -> Self {
        Self { bound: Bound { words, most }, measure }
    }
}

/// For [`Input::mined`]: the input on each line of a `mined.jsonl`.
pub fn each_line<I: Input>(lines: &str) -> Vec<I> {
    lines.lines().map(|line| serde_json::from_str(line).expect("a mined input")).collect()
}
