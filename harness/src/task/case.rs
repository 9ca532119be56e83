//! One input of one task, without its type.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde_json::Value;

use super::erasure::Question;
use super::{Bound, Dice, Preference};
use crate::picture::Picture;

/// The work of sending a case and reading its answer, and the bytes that add one to it.
const WORK_PER_CASE: usize = 30;
const BYTES_PER_WORK: usize = 4;

/// One well-formed input of one task. Its expected answer is worked out once, when first needed.
#[derive(Clone)]
pub struct Case {
    json: Arc<str>,
    contents: Contents,
}

#[derive(Clone)]
enum Contents {
    Typed(Arc<dyn Question>),
    /// Only the text of the model answer. This is far smaller, and starting a solver costs time in
    /// proportion to our own memory.
    Packed(Arc<str>, Unpack),
}

/// Makes a question of the JSON of its input and of its model answer.
pub(super) type Unpack = fn(&str, &str) -> Arc<dyn Question>;

/// Draws one input. `None` is a draw that was not well formed.
pub type Sampler = Box<dyn Fn(&mut Dice) -> Option<Case>>;

impl Case {
    pub(super) fn new(json: String, question: Arc<dyn Question>) -> Self {
        Self { json: json.into(), contents: Contents::Typed(question) }
    }

    /// The same case with its model answer worked out, in as little memory as it can have.
    pub(super) fn packed(self) -> Self {
        let question = self.question();
        Self { contents: Contents::Packed(question.expected().into(), question.unpacker()), ..self }
    }

    /// The arguments as they travel: one JSON object.
    pub fn json(&self) -> &str {
        &self.json
    }

    /// The arguments by name.
    pub fn input(&self) -> Value {
        from_own_json(&self.json)
    }

    /// The model answer.
    pub fn expected(&self) -> Value {
        from_own_json(&self.question().expected())
    }

    /// The input as a board or graph, if it has such a picture.
    pub fn picture(&self) -> Option<Picture> {
        self.question().draw(None)
    }

    /// Accepts any valid answer, given as JSON, and names the rule that any other text breaks.
    pub fn judge(&self, got: &str) -> Result<(), String> {
        if matches!(&self.contents, Contents::Packed(expected, _) if **expected == *got) {
            return Ok(());
        }
        self.question().judge(got).unwrap_or_else(|error| {
            let error = error.to_string();
            let cause = error.rsplit_once(" at line ").map_or(&*error, |(cause, _)| cause);
            // A number that is too large is read as a float, and would be called one.
            let cause = if has_a_huge_integer(got) {
                "a number in it does not fit in 64 bits"
            } else {
                cause
            };
            let instead = if self.expected().is_null() { ". The right answer is None" } else { "" };
            Err(format!("the answer is not of the task's type: {cause}{instead}"))
        })
    }

    /// The limit of the `correct` tier that this input breaks, if any. Past the limits, the model
    /// answer may take any time.
    pub fn broken_limit(&self) -> Option<Bound> {
        self.question()
            .measures()
            .pop()
            .filter(|(bound, measure)| *measure > bound.most)
            .map(|last| last.0)
    }

    /// What it costs a textbook solver, if that is at most `most` and it is within the limits.
    pub fn work_within(&self, most: usize) -> Option<usize> {
        Some(self.work(most)).filter(|&work| work <= most && self.broken_limit().is_none())
    }

    /// What it costs a textbook solver, or anything above `most` if it costs more.
    pub(crate) fn work(&self, most: usize) -> usize {
        let sending = WORK_PER_CASE + self.json.len() / BYTES_PER_WORK;
        most.checked_sub(sending).map_or(sending, |left| sending + self.question().work(left))
    }

    /// See [`Input::disguised`](super::Input::disguised).
    pub fn disguised(&self, dice: &mut Dice) -> Option<Self> {
        self.question().disguised(dice)
    }

    /// See [`Input::nudged`](super::Input::nudged).
    pub fn nudged(&self, dice: &mut Dice) -> Option<Self> {
        self.question().nudged(dice)
    }

    /// See [`Input::wasted_steps`](super::Input::wasted_steps).
    pub fn wasted_steps(&self, preference: Preference) -> usize {
        self.question().wasted_steps(preference)
    }

    pub(crate) fn question(&self) -> Arc<dyn Question> {
        match &self.contents {
            Contents::Typed(question) => Arc::clone(question),
            Contents::Packed(expected, unpack) => unpack(&self.json, expected),
        }
    }
}

/// Two cases of a task are the same if their arguments are.
impl PartialEq for Case {
    fn eq(&self, other: &Self) -> bool {
        self.json == other.json
    }
}

impl Eq for Case {}

impl Hash for Case {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.json.hash(hasher);
    }
}

pub(super) fn from_own_json<T: DeserializeOwned>(json: &str) -> T {
    serde_json::from_str(json).expect("we wrote this JSON")
}

/// Whether `json` has a whole number that cannot be read exactly.
pub(crate) fn has_a_huge_integer(json: &str) -> bool {
    let is_huge = |word: &str| {
        let digits = word.strip_prefix('-').unwrap_or(word);
        let is_whole = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        is_whole && word.parse::<u64>().is_err() && word.parse::<i64>().is_err()
    };
    json.split([',', '[', ']', ' ']).any(is_huge)
}
