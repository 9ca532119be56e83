//! Erasing a task's types, so that the rest of the harness is compiled once and not once a task.

use std::sync::{Arc, OnceLock};

use backtrack_core::Budget;
use proptest::strategy::{Strategy, ValueTree};
use serde::Serialize;
use serde_json::Value;

use super::case::{Unpack, from_own_json};
use super::{Answers, Bound, Case, Dice, Input, Palette, Preference, Sampler, Task};
use crate::picture::Picture;
use crate::trace::{Traced, Tracer};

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
    fn unpacker(&self) -> Unpack;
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

impl<T: Task> AnyTask for T {
    fn name(&self) -> &'static str {
        T::NAME
    }

    fn answers(&self) -> Answers {
        T::ANSWERS
    }

    fn parse(&self, input: &str) -> Result<Case, String> {
        case::<T>(serde_json::from_str(input).map_err(|error| error.to_string())?)
    }

    fn small(&self) -> Vec<Case> {
        well_formed::<T>(T::Input::small())
    }

    fn published(&self, id: &str, argument: &Value) -> Result<Case, String> {
        case::<T>(T::Input::published(id, argument))
    }

    fn bounds(&self) -> Vec<Bound> {
        T::limits().iter().map(|limit| limit.bound).collect()
    }

    fn samplers(&self) -> Vec<Sampler> {
        let mut samplers: Vec<Sampler> = Vec::new();
        for strategy in T::strategies() {
            samplers.push(Box::new(move |dice| {
                case::<T>(strategy.new_tree(dice.runner()).ok()?.current()).ok()
            }));
        }
        samplers
    }

    fn made_of(&self, palette: &Palette, dice: &mut Dice) -> Option<Case> {
        case::<T>(T::Input::made_of(palette, dice)?).ok()
    }

    fn mined(&self) -> Vec<Case> {
        well_formed::<T>(T::Input::mined())
    }

    fn landmarks(&self, dice: &mut Dice) -> Vec<Case> {
        well_formed::<T>(T::Input::landmarks(dice))
    }

    fn beyond(&self, dice: &mut Dice) -> Option<Case> {
        case::<T>(T::beyond(dice)?).ok()
    }

    fn scale(&self, dice: &mut Dice) -> Result<Vec<Case>, String> {
        let mut cases = Vec::new();
        for input in T::scale(dice) {
            cases.push(case::<T>(input)?);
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
        case::<T>(self.input.disguised(dice)?).ok()
    }

    fn nudged(&self, dice: &mut Dice) -> Option<Case> {
        case::<T>(self.input.nudged(dice)?).ok()
    }

    fn wasted_steps(&self, preference: Preference) -> usize {
        self.input.wasted_steps(preference)
    }

    fn unpacker(&self) -> Unpack {
        |input, expected| {
            let expected = OnceLock::from(from_own_json::<T::Answer>(expected));
            Arc::new(Self { input: from_own_json(input), expected })
        }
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

fn case<T: Task>(input: T::Input) -> Result<Case, String> {
    input.check()?;
    Ok(Case::new(to_json(&input), Arc::new(Typed::<T> { input, expected: OnceLock::new() })))
}

fn well_formed<T: Task>(inputs: Vec<T::Input>) -> Vec<Case> {
    let mut cases = Vec::new();
    for input in inputs {
        cases.extend(case::<T>(input).ok());
    }
    cases
}

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("inputs and answers are plain data")
}
