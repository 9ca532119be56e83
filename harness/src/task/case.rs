//! Erasing a task's types, so that the rest of the harness is compiled once and not once a task.

use std::hash::{Hash, Hasher};
use std::sync::{Arc, OnceLock};

use backtrack_core::Budget;
use proptest::strategy::{Strategy, ValueTree};
use serde::Serialize;
use serde_json::Value;

use super::{Answers, Bound, Dice, Input, Palette, Preference, Task};
use crate::picture::Picture;
use crate::trace::{Traced, Tracer};

/// The work of sending a case and reading its answer, and the bytes that add one to it.
const WORK_PER_CASE: usize = 30;
const BYTES_PER_WORK: usize = 4;

/// One well-formed input of one task. Its expected answer is worked out once, when first needed.
#[derive(Clone)]
pub struct Case {
    json: Arc<str>,
    typed: Arc<dyn Question>,
}

/// Draws one input. `None` is a draw that was not well formed.
pub type Sampler = Box<dyn Fn(&mut Dice) -> Option<Case>>;

/// A [`Task`] without its types.
pub(crate) trait AnyTask: Sync {
    fn name(&self) -> &'static str;
    fn answers(&self) -> Answers;
    fn parse(&self, input: &str) -> Result<Case, String>;
    fn small(&self) -> Vec<Case>;
    fn published(&self, id: &str, argument: &Value) -> Result<Case, String>;
    fn bounds(&self) -> Vec<Bound>;
    fn samplers(&self) -> Vec<Sampler>;
    fn made_of(&self, palette: &Palette, dice: &mut Dice) -> Option<Case>;
    fn mined(&self) -> Vec<Case>;
    fn landmarks(&self, dice: &mut Dice) -> Vec<Case>;
    fn scale(&self, dice: &mut Dice) -> Result<Vec<Case>, String>;
    fn beyond(&self, dice: &mut Dice) -> Option<Case>;
}

/// An input without its type. Answers cross this border as JSON text.
pub(crate) trait Question: Send + Sync {
    /// Each limit with this input's measure, up to the first that it breaks.
    fn measures(&self) -> Vec<(Bound, usize)>;
    fn work(&self, most: usize) -> usize;
    fn disguised(&self, dice: &mut Dice) -> Option<Case>;
    fn nudged(&self, dice: &mut Dice) -> Option<Case>;
    fn wasted_steps(&self, preference: Preference) -> usize;
    fn prepare(&self);
    fn expected(&self) -> String;
    fn library(&self, budget: &Budget) -> anyhow::Result<String>;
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

    /// The limit of the `correct` tier that this input breaks, if any. Past the limits, the model
    /// answer may take any time.
    pub fn broken_limit(&self) -> Option<Bound> {
        self.typed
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
        most.checked_sub(sending).map_or(sending, |left| sending + self.typed.work(left))
    }

    /// See [`Input::disguised`].
    pub fn disguised(&self, dice: &mut Dice) -> Option<Self> {
        self.typed.disguised(dice)
    }

    /// See [`Input::nudged`].
    pub fn nudged(&self, dice: &mut Dice) -> Option<Self> {
        self.typed.nudged(dice)
    }

    /// See [`Input::wasted_steps`].
    pub fn wasted_steps(&self, preference: Preference) -> usize {
        self.typed.wasted_steps(preference)
    }

    pub(crate) fn question(&self) -> &dyn Question {
        &*self.typed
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
        well_formed::<T>(T::Input::small())
    }

    fn published(&self, id: &str, argument: &Value) -> Result<Case, String> {
        Case::new::<T>(T::Input::published(id, argument))
    }

    fn bounds(&self) -> Vec<Bound> {
        T::limits().iter().map(|limit| limit.bound).collect()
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

    fn made_of(&self, palette: &Palette, dice: &mut Dice) -> Option<Case> {
        Case::new::<T>(T::Input::made_of(palette, dice)?).ok()
    }

    fn mined(&self) -> Vec<Case> {
        well_formed::<T>(T::Input::mined())
    }

    fn landmarks(&self, dice: &mut Dice) -> Vec<Case> {
        well_formed::<T>(T::Input::landmarks(dice))
    }

    fn beyond(&self, dice: &mut Dice) -> Option<Case> {
        Case::new::<T>(T::beyond(dice)?).ok()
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
    fn measures(&self) -> Vec<(Bound, usize)> {
        let mut measures = Vec::new();
        for limit in T::limits() {
            let measure = (limit.measure)(&self.input);
            measures.push((limit.bound, measure));
            if measure > limit.bound.most {
                break;
            }
        }
        measures
    }

    fn work(&self, most: usize) -> usize {
        T::work(&self.input, most)
    }

    fn disguised(&self, dice: &mut Dice) -> Option<Case> {
        Case::new::<T>(self.input.disguised(dice)?).ok()
    }

    fn nudged(&self, dice: &mut Dice) -> Option<Case> {
        Case::new::<T>(self.input.nudged(dice)?).ok()
    }

    fn wasted_steps(&self, preference: Preference) -> usize {
        self.input.wasted_steps(preference)
    }

    fn prepare(&self) {
        self.answer();
    }

    fn expected(&self) -> String {
        to_json(self.answer())
    }

    fn library(&self, budget: &Budget) -> anyhow::Result<String> {
        Ok(to_json(&T::library(&self.input, budget)?))
    }

    fn judge(&self, got: &str) -> serde_json::Result<Result<(), String>> {
        Ok(T::judge(&self.input, self.answer(), &serde_json::from_str(got)?))
    }

    fn diagnose(&self, got: &str) -> Option<&'static str> {
        let is_within_limits =
            self.measures().iter().all(|(bound, measure)| *measure <= bound.most);
        is_within_limits.then_some(())?;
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
        well_formed::<T>(self.input.simpler())
    }
}

fn well_formed<T: Task>(inputs: Vec<T::Input>) -> Vec<Case> {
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
