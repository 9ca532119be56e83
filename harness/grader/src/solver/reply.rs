//! Telling a solver's answer from everything else on its output.

use backtrack_model::report::Verdict;
use backtrack_model::text;
use serde::de::IgnoredAny;
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

use crate::language::{Stop, Symptom, rules};

/// What one line of output means for the case that is waiting.
pub(super) enum Reply<'a> {
    /// Its answer, as JSON.
    Answer(&'a str),
    /// It gets no answer, for this reason.
    Stopped(Stop),
    Printing,
}

#[derive(Deserialize)]
struct Message<'a> {
    id: u64,
    #[serde(default, borrow, deserialize_with = "even_null")]
    answer: Option<&'a RawValue>,
    /// Marks a request that the solver echoed.
    input: Option<IgnoredAny>,
    stop: Option<Verdict>,
    #[serde(default)]
    reason: String,
    symptom: Option<Symptom>,
    line: Option<usize>,
}

/// Reads `line` as a reply to request `id`. Only our own runners may say why they stopped.
pub(super) fn read(line: &[u8], id: usize, from_runner: bool) -> Reply<'_> {
    let malformed = |cause: &str| {
        let line = text::shorten(&text::decode(line), 200);
        Reply::Stopped(Stop::new(Verdict::WrongAnswer, format!("the reply {cause}: {line}")))
    };
    if line.trim_ascii_start().first() != Some(&b'{') {
        return Reply::Printing;
    }
    match serde_json::from_slice::<Message>(line) {
        Ok(line) if line.id != id as u64 => Reply::Printing,
        Ok(Message { answer: Some(answer), .. }) => Reply::Answer(answer.get()),
        Ok(Message { input: Some(_), .. }) => Reply::Printing,
        Ok(Message { stop: Some(verdict), reason, symptom, line, .. })
            if from_runner && is_solvers_fault(verdict) =>
        {
            let reason = rules::explain(text::shorten(&reason, 800));
            Reply::Stopped(Stop { verdict, reason, symptom, line })
        }
        Ok(_) => malformed("has no \"answer\""),
        Err(_) if names(line, id) => {
            malformed("is not valid JSON of the form {\"id\":…,\"answer\":…}")
        }
        Err(_) => Reply::Printing,
    }
}

/// A solver can write to the runner's descriptor, so it must gain nothing by what it claims there.
fn is_solvers_fault(verdict: Verdict) -> bool {
    !matches!(verdict, Verdict::Pass | Verdict::Skipped | Verdict::GraderError)
}

/// Whether a line that cannot be parsed was meant as the answer to request `id`.
fn names(line: &[u8], id: usize) -> bool {
    let packed: String = text::decode(line).split_whitespace().collect();
    let after_id =
        packed.split_once("\"id\":").map_or("", |(_, rest)| rest.trim_start_matches('"'));
    let digits = after_id.split(|c: char| !c.is_ascii_digit()).next();
    digits == Some(&id.to_string()) && !packed.contains("\"input\":")
}

fn even_null<'de, D: Deserializer<'de>>(json: D) -> Result<Option<&'de RawValue>, D::Error> {
    Deserialize::deserialize(json).map(Some)
}
