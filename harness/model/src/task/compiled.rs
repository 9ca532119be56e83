//! A [`Task`] as an [`Oracle`]. This is where its types become JSON.

use backtrack_core::Budget;
use proptest::strategy::{BoxedStrategy, Strategy, ValueTree};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::{Input, Task};
use crate::inputs::{Preference, SeededRng};
use crate::oracle::OracleError::{self, BrokenRule};
use crate::oracle::{
    Answers, Bound, Case, Family, Oracle, Sampler, SolvedCase, Variant, has_a_huge_integer,
};
use crate::picture::Picture;
use crate::signature::Signature;
use crate::trace::{Traced, Tracer};

impl<I: Input, A: Serialize + DeserializeOwned> Oracle for Task<I, A> {
    fn answers(&self) -> Answers {
        self.answers
    }

    fn allow(&self, inputs: &[&str]) -> Vec<Result<Case, OracleError>> {
        let read = |json| serde_json::from_str(json).map_err(|error| BrokenRule(error.to_string()));
        inputs.iter().map(|json| case::<I>(read(json)?)).collect()
    }

    fn family(&self, family: Family, rng: &mut SeededRng) -> Result<Vec<Case>, OracleError> {
        match family {
            Family::Small => Ok(allowed(I::small())),
            Family::Landmarks => Ok(allowed(I::landmarks(rng))),
            Family::Mined => Ok(allowed(I::mined())),
            Family::Scale => (self.scale)(rng).into_iter().map(case).collect(),
            Family::Published(id, argument) => Ok(vec![case(I::published(id, argument))?]),
        }
    }

    fn solve(&self, cases: &[Case]) -> Result<Vec<String>, OracleError> {
        Ok(cases.iter().map(|case| to_json(&(self.model)(&case.typed()))).collect())
    }

    fn judge(&self, solved: &SolvedCase, got: &str) -> Result<(), OracleError> {
        let got = serde_json::from_str(got).map_err(|error| wrong_type(&error, solved, got))?;
        (self.judge)(&solved.case.typed(), &solved.expected(), &got).map_err(BrokenRule)
    }

    fn samplers(&self) -> Vec<Sampler> {
        (self.strategies)().into_iter().map(sampler).collect()
    }

    fn variant(&self, variant: Variant, rng: &mut SeededRng) -> Option<Case> {
        let input = match variant {
            Variant::MadeOf(palette) => I::made_of(palette, rng),
            Variant::Beyond => (self.beyond)(rng),
            Variant::Disguised(case) => case.typed::<I>().disguised(rng),
            Variant::Nudged(case) => case.typed::<I>().nudged(rng),
        };
        case(input?).ok()
    }

    fn limits(&self) -> Vec<Bound> {
        self.limits.iter().map(|limit| limit.bound).collect()
    }

    fn measures(&self, case: &Case) -> Vec<(Bound, usize)> {
        let (input, mut measures) = (case.typed(), Vec::new());
        for limit in &self.limits {
            let measure = (limit.measure)(&input);
            measures.push((limit.bound, measure));
            if measure > limit.bound.most {
                break;
            }
        }
        measures
    }

    fn work(&self, case: &Case, most: usize) -> usize {
        (self.work)(&case.typed(), most)
    }

    fn wasted_steps(&self, case: &Case, preference: Preference) -> usize {
        case.typed::<I>().wasted_steps(preference)
    }

    fn simpler(&self, _: &Signature, case: &Case) -> Vec<Case> {
        allowed(case.typed::<I>().simpler())
    }

    fn draw(&self, _: &Signature, case: &Case, got: Option<&str>) -> Option<Picture> {
        match got.map(serde_json::from_str) {
            Some(Ok(got)) => (self.draw)(&case.typed(), &got),
            _ => case.typed::<I>().draw(),
        }
    }

    fn diagnose(&self, solved: &SolvedCase, got: &str) -> Option<String> {
        let got = serde_json::from_str(got).ok()?;
        (self.diagnose)(&solved.case.typed(), &solved.expected(), &got).map(Into::into)
    }

    fn diagnose_bad_index(&self, case: &Case) -> Option<String> {
        case.typed::<I>().diagnose_bad_index().map(Into::into)
    }

    fn facts(&self, solved: &SolvedCase) -> String {
        (self.facts)(&solved.expected()).unwrap_or_else(|| self.answers.facts(solved.expected()))
    }

    fn alternatives(&self, case: &Case) -> Option<Vec<Value>> {
        serde_json::from_str(&to_json(&(self.alternatives)(&case.typed())?)).ok()
    }

    fn trace(&self, case: &Case, tracer: &mut Tracer) -> Option<Traced> {
        Some(self.trace?(&case.typed(), tracer))
    }

    fn library(&self, case: &Case, budget: &Budget) -> Option<anyhow::Result<String>> {
        Some(self.library?(&case.typed(), budget).map(|answer| to_json(&answer)))
    }
}

fn case<I: Input>(input: I) -> Result<Case, OracleError> {
    input.check().map_err(BrokenRule)?;
    Ok(Case::new(&to_json(&input)).keeping(input))
}

fn allowed<I: Input>(inputs: Vec<I>) -> Vec<Case> {
    inputs.into_iter().flat_map(case).collect()
}

fn sampler<I: Input>(strategy: BoxedStrategy<I>) -> Sampler {
    Box::new(move |rng| case(strategy.new_tree(rng.runner()).ok()?.current()).ok())
}

fn wrong_type(error: &serde_json::Error, solved: &SolvedCase, got: &str) -> OracleError {
    let error = error.to_string();
    let cause = error.rsplit_once(" at line ").map_or(&*error, |(cause, _)| cause);
    // A number that is too large is read as a float, and would be called one.
    let cause =
        if has_a_huge_integer(got) { "a number in it does not fit in 64 bits" } else { cause };
    let instead = if *solved.expected == *"null" { ". The right answer is None" } else { "" };
    BrokenRule(format!("the answer is not of the task's type: {cause}{instead}"))
}

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("inputs and answers are plain data")
}
