//! Erasing a task's types, so that the rest of the harness is compiled once and not once a task.

use std::sync::{Arc, OnceLock};

use proptest::strategy::{Strategy, ValueTree};
use serde::Serialize;
use serde_json::Value;

use super::{Answers, Dice, Input, Task};
use crate::picture::Picture;
use crate::trace::{Traced, Tracer};

/// One allowed input of one task. Its expected answer is worked out once, when first needed.
#[derive(Clone)]
pub struct Case {
    json: Arc<str>,
    typed: Arc<dyn Question>,
}

/// Draws one input. `None` is an input that the statement does not allow.
pub(crate) type Sampler = Box<dyn Fn(&mut Dice) -> Option<Case>>;

/// A [`Task`] without its types.
pub(crate) trait AnyTask: Sync {
    fn name(&self) -> &'static str;
    fn answers(&self) -> Answers;
    fn parse(&self, input: &str) -> Result<Case, String>;
    fn small(&self) -> Vec<Case>;
    fn published(&self, id: &str, argument: &Value) -> Result<Case, String>;
    fn samplers(&self) -> Vec<Sampler>;
    fn scale(&self, dice: &mut Dice) -> Result<Vec<Case>, String>;
}

/// An input without its type. Answers cross this border as JSON text.
pub(crate) trait Question: Send + Sync {
    fn is_fair(&self) -> bool;
    fn prepare(&self);
    fn expected(&self) -> String;
    fn library(&self) -> anyhow::Result<String>;
    fn judge(&self, got: &str) -> serde_json::Result<Result<(), String>>;
    fn diagnose(&self, got: &str) -> Option<&'static str>;
    fn diagnose_bad_index(&self) -> Option<&'static str>;
    fn draw(&self, got: Option<&str>) -> Option<Picture>;
    fn trace(&self, tracer: &mut Tracer) -> Traced;
    fn facts(&self) -> Option<String>;
    fn alternatives(&self) -> Option<Vec<String>>;
    fn simpler(&self) -> Vec<Case>;
}

impl Case {
    fn new<T: Task>(input: T::Input) -> Result<Self, String> {
        input.check()?;
        let json = to_json(&input).into();
        Ok(Self { json, typed: Arc::new(Typed::<T> { input, expected: OnceLock::new() }) })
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
        from_own_json(&self.typed.expected())
    }

    /// The input as a board or graph, if it has such a picture.
    pub fn picture(&self) -> Option<Picture> {
        self.typed.draw(None)
    }

    /// Accepts any valid answer, given as JSON, and names the rule that any other text breaks.
    pub fn judge(&self, got: &str) -> Result<(), String> {
        self.typed.judge(got).unwrap_or_else(|error| {
            let error = error.to_string();
            let cause = error.rsplit_once(" at line ").map_or(&*error, |(cause, _)| cause);
            Err(format!("the answer is not of the task's type: {cause}"))
        })
    }

    pub(crate) fn question(&self) -> &dyn Question {
        &*self.typed
    }
}

impl<T: Task> AnyTask for T {
    fn name(&self) -> &'static str {
        T::NAME
    }

    fn answers(&self) -> Answers {
        T::ANSWERS
    }

    fn parse(&self, input: &str) -> Result<Case, String> {
        Case::new::<T>(serde_json::from_str(input).map_err(|error| error.to_string())?)
    }

    fn small(&self) -> Vec<Case> {
        allowed::<T>(T::Input::small())
    }

    fn published(&self, id: &str, argument: &Value) -> Result<Case, String> {
        Case::new::<T>(T::Input::published(id, argument))
    }

    fn samplers(&self) -> Vec<Sampler> {
        let mut samplers: Vec<Sampler> = Vec::new();
        for strategy in T::strategies() {
            samplers.push(Box::new(move |dice| {
                Case::new::<T>(strategy.new_tree(dice.runner()).ok()?.current()).ok()
            }));
        }
        samplers
    }

    fn scale(&self, dice: &mut Dice) -> Result<Vec<Case>, String> {
        let mut cases = Vec::new();
        for input in T::scale(dice) {
            cases.push(Case::new::<T>(input)?);
        }
        Ok(cases)
    }
}

struct Typed<T: Task> {
    input: T::Input,
    expected: OnceLock<T::Answer>,
}

impl<T: Task> Typed<T> {
    fn answer(&self) -> &T::Answer {
        self.expected.get_or_init(|| T::reference(&self.input))
    }
}

impl<T: Task> Question for Typed<T> {
    fn is_fair(&self) -> bool {
        T::is_fair(&self.input)
    }

    fn prepare(&self) {
        self.answer();
    }

    fn expected(&self) -> String {
        to_json(self.answer())
    }

    fn library(&self) -> anyhow::Result<String> {
        Ok(to_json(&T::library(&self.input)?))
    }

    fn judge(&self, got: &str) -> serde_json::Result<Result<(), String>> {
        Ok(T::judge(&self.input, self.answer(), &serde_json::from_str(got)?))
    }

    fn diagnose(&self, got: &str) -> Option<&'static str> {
        T::diagnose(&self.input, self.answer(), &serde_json::from_str(got).ok()?)
    }

    fn diagnose_bad_index(&self) -> Option<&'static str> {
        self.input.diagnose_bad_index()
    }

    fn draw(&self, got: Option<&str>) -> Option<Picture> {
        match got.map(serde_json::from_str) {
            Some(Ok(got)) => T::draw(&self.input, &got),
            _ => self.input.draw(),
        }
    }

    fn trace(&self, tracer: &mut Tracer) -> Traced {
        T::trace(&self.input, tracer)
    }

    fn facts(&self) -> Option<String> {
        T::facts(self.answer())
    }

    fn alternatives(&self) -> Option<Vec<String>> {
        Some(T::alternatives(&self.input)?.iter().map(to_json).collect())
    }

    fn simpler(&self) -> Vec<Case> {
        allowed::<T>(self.input.simpler())
    }
}

fn allowed<T: Task>(inputs: Vec<T::Input>) -> Vec<Case> {
    let mut cases = Vec::new();
    for input in inputs {
        cases.extend(Case::new::<T>(input).ok());
    }
    cases
}

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("inputs and answers are plain data")
}

fn from_own_json(json: &str) -> Value {
    serde_json::from_str(json).expect("we wrote this JSON")
}
