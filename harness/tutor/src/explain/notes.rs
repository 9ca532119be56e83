//! What a solver's calls show about how it searches.

use std::collections::HashMap;

use backtrack_model::exercise::TaskEntry;
use backtrack_model::oracle::SolvedCase;
use backtrack_model::text::grouped;

use super::Inquiry;
use crate::code::Code;
use backtrack_grader::Error;
use backtrack_grader::NO_RECURSION;
use backtrack_grader::cache;
use backtrack_grader::language::{Language, Source};
use backtrack_grader::recording::{Detail, Probed, Recording};
use backtrack_grader::suite;

/// Calls are compared on the dearest worked example that costs no more than this.
const MAX_COMPARED_WORK: usize = 30_000;
const MAX_CALL_SHOWN: usize = 40;
const MAX_COUNTED: usize = 200_000;
/// After a time-out, this many calls are looked through for one that is solved over and over.
const CALLS_SEARCHED: usize = 20_000;
const MIN_REPEATS: usize = 10;

impl Inquiry<'_> {
    /// That it never recurses or, if it `compares`, its calls beside those of our own solvers.
    pub(super) fn note_on_pass(
        &mut self,
        task: &TaskEntry,
        compares: bool,
    ) -> Result<Option<String>, Error> {
        let syntax = self.source.language.probing().syntax(self.source.root_text());
        let code = syntax.as_ref().map(|syntax| Code::new(self.source.language, syntax));
        let may_recurse = code
            .is_none_or(|code| code.used_by(task.name()).iter().any(|&one| code.is_recursive(one)));
        let grader = self.grader;
        if !may_recurse && grader.never_recurses(self.watched()?, task)? {
            return Ok(Some(format!(
                "`{}` passes without recursion: {NO_RECURSION}.",
                task.name()
            )));
        }
        if !compares {
            return Ok(None);
        }
        let examples = suite::examples(task)?.into_iter();
        let costs =
            examples.filter_map(|one| Some((task.work_within(&one.case, MAX_COMPARED_WORK)?, one)));
        let Some((_, example)) = costs.max_by_key(|&(work, _)| work) else { return Ok(None) };
        let Some(own) = recursive_calls(self.watched()?, task, &example)? else { return Ok(None) };

        let call = self.source.language.writing().call(&task.spec.signature, &example.case.input());
        let call = if call.len() <= MAX_CALL_SHOWN {
            call
        } else {
            format!("an example of `{}`", task.name())
        };
        let mut note = format!("Recursive calls on {call}: yours {}", grouped(own));
        let Inquiry { exercise, .. } = *self;
        for (name, text) in
            [("a plain search", exercise.plain_solution), ("the model answer", exercise.solution)]
        {
            if let Some(calls) = self.calls_of(text, task, &example) {
                note += &format!(", {name} {}", grouped(calls));
            }
        }
        Ok(Some(note + "."))
    }

    /// The call that is solved most often, if any is solved many times.
    pub(super) fn note_on_time_out(
        &mut self,
        task: &TaskEntry,
        case: &SolvedCase,
    ) -> Result<Option<String>, Error> {
        let recording = Recording { detail: Detail::Values, most_calls: CALLS_SEARCHED, edit: 0 };
        let record = self.watched()?.record(task, case, recording)?;
        let mut counts = HashMap::new();
        for (at, call) in record.calls.iter().enumerate() {
            let recurses =
                record.calls[at + 1..call.end].iter().any(|inner| record.is_recursive(inner));
            if record.is_recursive(call) && call.result.is_some() && recurses {
                counts.entry((&call.function, &call.values)).or_insert((0, at)).0 += 1;
            }
        }
        let most = counts.into_values().max().filter(|&(times, _)| times >= MIN_REPEATS);
        Ok(most.map(|(times, at)| {
            let (call, all) = (record.mention(&record.calls[at]), grouped(record.calls.len()));
            format!("`{call}` was solved {} times in the first {all} calls.", grouped(times))
        }))
    }

    /// The recursive calls of one of our own solvers. They never change, so they are cached.
    fn calls_of(&self, text: &str, task: &TaskEntry, example: &SolvedCase) -> Option<usize> {
        let entry = cache::path("calls", (text, task.name(), example.case.json()));
        if let Some(known) = entry.as_deref().and_then(cache::read) {
            return serde_json::from_slice(&known).ok()?;
        }
        let source = Source::single(Language::OF_COURSE, text);
        let mut probed = self.grader.probed(self.exercise, &source, &[], self.cancel).ok()?;
        let calls = recursive_calls(&mut probed, task, example).ok()?;
        cache::write(&entry?, &serde_json::to_vec(&calls).ok()?);
        calls
    }
}

/// The calls of the functions that recurse, if there are any, and all were seen.
fn recursive_calls(
    probed: &mut Probed,
    task: &TaskEntry,
    case: &SolvedCase,
) -> Result<Option<usize>, Error> {
    let record = probed.record(
        task,
        case,
        Recording { detail: Detail::Calls, most_calls: MAX_COUNTED, edit: 0 },
    )?;
    let is_whole =
        probed.sees_every_call(task) && record.answer.is_some() && record.has_recursion();
    Ok(is_whole.then(|| record.calls.iter().filter(|call| record.is_recursive(call)).count()))
}
