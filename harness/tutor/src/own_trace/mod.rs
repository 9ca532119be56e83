//! A learner's own calls as a [`Trace`], with no line added to their code.

mod outcomes;
mod sketch;

use backtrack_model::exercise::{Exercise, TaskEntry};
use backtrack_model::oracle::{Case, SolvedCase};
use backtrack_model::report::Verdict;
use backtrack_model::text::{counted, shorten};
use backtrack_model::trace::{Trace, Traced, Tracer};
use backtrack_sandbox::process::Cancel;

use self::outcomes::Leaf;
use self::sketch::Sketcher;
use crate::explain::{Inquiry, Located, narrowed};
use backtrack_grader::Error;
use backtrack_grader::Grader;
use backtrack_grader::Limits;
use backtrack_grader::language::Source;
use backtrack_grader::recording::{Detail, Record, RecordedCall, Recording};
use backtrack_grader::{Plan, Solver};

/// Helpers are recorded and may not be drawn, so there are up to this many calls for each node.
const CALLS_PER_NODE: usize = 20;

/// The remark on a trace that lacks a function.
pub const INCOMPLETE: &str = "The calls of some function could not be recorded.";

/// Why a learner's code gave no trace.
#[derive(Debug, thiserror::Error)]
pub enum Untraced {
    /// It does not compile, or lacks the task's function.
    #[error("{0}")]
    Refused(String),
    /// The task still holds its stand-in.
    #[error("it is not written yet")]
    NotStarted,
    /// We could not run it.
    #[error(transparent)]
    Failed(#[from] Error),
}

/// Records at most `limit` of the calls that `source` makes on `case`, beside the model's.
pub fn record(
    exercise: &'static Exercise,
    task: &TaskEntry,
    case: &Case,
    source: &Source,
    limit: usize,
) -> Result<Trace, Untraced> {
    let (grader, cancel) = (Grader::new(0, Limits::default()), Cancel::default());
    let mut inquiry = Inquiry::new(&grader, exercise, source, &cancel);
    let probed = inquiry.watched()?;
    if !probed.has(task) {
        // The compiler's words about the code as it was written mention nothing of ours.
        let (name, solver) = (Some(task.name().into()), Solver::Source(source.clone()));
        let plan = Plan { task: name, verdict_only: true, ..Plan::default() };
        let result = grader.grade(exercise, &solver, &plan)?.tasks.remove(0);
        let refusal = result.failure.filter(|_| result.cases == 0).map(|failure| failure.reason);
        return Err(Untraced::Refused(refusal.unwrap_or("its calls cannot be recorded".into())));
    }
    // Past the limits the model answer may take very long, so the answer is not judged there.
    let solved = match task.broken_limit(case) {
        None => task.solved(vec![case.clone()]).map_err(Error::from)?.remove(0),
        Some(_) => SolvedCase::new(case.clone(), ""),
    };
    let recording =
        Recording { detail: Detail::Values, most_calls: CALLS_PER_NODE * limit, edit: 0 };
    let (record, is_all_seen) =
        (probed.record(task, &solved, recording)?, probed.sees_every_call(task));
    let verdict = match &record.fault {
        Some(fault) if fault.verdict == Verdict::NotImplemented => {
            return Err(Untraced::NotStarted);
        }
        Some(fault)
            if fault.is_loading
                || matches!(fault.verdict, Verdict::Missing | Verdict::CompileError) =>
        {
            return Err(Untraced::Refused(fault.reason.clone()));
        }
        Some(fault) => Some(fault.verdict),
        None => record.has_run_away().then_some(Verdict::StackOverflow),
    };
    let verdict = verdict.filter(|_| !solved.expected.is_empty());
    let located =
        verdict.map(|verdict| inquiry.locate(task, &solved, verdict)).transpose()?.flatten();

    let model = exercise.trace(task, case, limit);
    let drawing = Drawing {
        record: &record,
        sketcher: Sketcher::new(&record, model.nodes.first().map(|root| model.picture(root))),
        outcomes: outcomes::of(&record, task, model.totals()),
        located: located.as_ref(),
    };
    let mut trace = Trace::record(&model.title, limit, |tracer| {
        let drawn = drawing.calls(0..record.calls.len(), tracer);
        let hidden = (0..record.calls.len()).filter(|&call| drawing.is_hidden(call)).count();
        if hidden > 0 {
            tracer.remark(format!(
                "Not drawn: {} of helpers that changed nothing.",
                counted(hidden, "call")
            ));
        }
        if !is_all_seen {
            tracer.remark(INCOMPLETE);
        }
        if let Some(answer) = &record.answer {
            let answer = source.language.writing().plain_value(&task.spec.signature.answer, answer);
            tracer.remark(format!("Your answer: {}", shorten(&answer, 160)));
        }
        match &record.fault {
            Some(fault) if fault.verdict == Verdict::WrongAnswer => {
                tracer.remark(format!("It is wrong: {}.", fault.reason))
            }
            Some(fault) => return tracer.stop(format!("{}.", fault.reason)),
            None if record.is_cut_off && drawn.is_ok() => {
                return tracer.stop("the record is too large. Try a smaller input.");
            }
            None => {}
        }
        drawn
    });
    trace.model = Some(model.totals()).filter(|totals| totals.calls > 0);
    Ok(trace)
}

struct Drawing<'a> {
    record: &'a Record,
    sketcher: Sketcher<'a>,
    outcomes: Vec<Leaf>,
    located: Option<&'a Located>,
}

impl Drawing<'_> {
    /// Draws the outermost of these calls, each with all that is inside it.
    fn calls(&self, mut calls: std::ops::Range<usize>, tracer: &mut Tracer) -> Traced {
        while let Some(at) = calls.next() {
            let call = &self.record.calls[at];
            calls.start = call.end;
            if self.is_hidden(at) {
                continue;
            }
            tracer.enter(self.record.label(call), self.sketcher.at_entry(call))?;
            if let Some(Located { cause, .. }) =
                self.located.filter(|one| one.call.unwrap_or(0) == at)
            {
                tracer.fault(format!(
                    "{}:{}  {} {}",
                    cause.file,
                    cause.line,
                    cause.fact,
                    cause.prompt()
                ));
            }
            self.calls(at + 1..call.end, tracer)?;
            let Some(result) = &call.result else { return Ok(()) };
            match self.outcomes[at] {
                Leaf::Solution => tracer.solution(),
                Leaf::DeadEnd => tracer.dead_end("it found nothing"),
                Leaf::Unknown => {}
            }
            self.end(call, result, tracer);
        }
        Ok(())
    }

    fn end(&self, call: &RecordedCall, result: &str, tracer: &mut Tracer) {
        // A mark that is rightly kept looks just like a missing undo, so only proved ones are marked.
        let leaked = self
            .located
            .filter(|_| self.record.is_recursive(call))
            .map_or(&[][..], |one| &one.leaked);
        for [name, before, after] in
            call.changes().filter(|[name, ..]| leaked.iter().any(|one| one == name))
        {
            let [name, before, after] = narrowed([name, before, after]);
            tracer.leak(format!("`{name}` was {before}, and is {after}"));
        }
        if call.changes().next().is_some() {
            tracer.redraw(self.sketcher.at_exit(call));
        }
        let is_silent = result.is_empty() || result == "None" && !self.gives_values(call);
        if is_silent {
            tracer.leave();
        } else {
            tracer.give(result);
        }
    }

    /// Whether a call's function ever returns more than `None`, which may just mean nothing.
    fn gives_values(&self, call: &RecordedCall) -> bool {
        self.record.gives_values(call) || call.parent.is_none()
    }

    /// Whether it is a helper's call that neither recurses nor changes anything.
    fn is_hidden(&self, at: usize) -> bool {
        let Self { record, located, .. } = *self;
        let calls = at..record.calls[at].end;
        let is_idle = |call: &RecordedCall| {
            !record.is_recursive(call) && call.result.is_some() && call.changes().next().is_none()
        };
        record.has_recursion()
            && record.calls[at].parent.is_some()
            && located.and_then(|one| one.call).is_none_or(|faulty| !calls.contains(&faulty))
            && record.calls[calls].iter().all(is_idle)
    }
}
