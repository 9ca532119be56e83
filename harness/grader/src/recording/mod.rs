//! Tracing a learner's own code.
//!
//! Their source is compiled with `--cfg trace`, which brings its `trace!` lines to life, and is run
//! like any solver. Each line reports a call's start and end, and the calls become a [`Trace`].

mod debug;
mod events;
mod sketch;

use self::events::{Call, Event, Log};
use backtrack_model::exercise::{Exercise, TaskEntry};
use backtrack_model::oracle::{Case, SolvedCase};
use backtrack_model::picture::Picture;
use backtrack_model::report::Verdict;
use backtrack_model::text::shorten;
use backtrack_model::trace::{MAX_DEPTH, Trace, Traced, Tracer};
use backtrack_sandbox::process::Cancel;
use serde_json::Value;

use crate::error::Error;
use crate::language::{BuildOptions, Source};
use crate::limits::Limits;
use crate::solver::{Heard, Program, Session, Solver};

/// A longer value is left to the picture.
const MAX_VALUE_IN_LABEL: usize = 28;

/// Why a learner's code gave no trace.
#[derive(Debug, thiserror::Error)]
pub enum Untraced {
    /// It does not compile, or lacks the task's function.
    #[error("{0}")]
    Refused(String),
    /// We could not run it.
    #[error(transparent)]
    Failed(#[from] Error),
}

/// Whether `source` has a `trace!` line that is not commented out.
pub fn has_trace_line(source: &Source) -> bool {
    let mut lines = source.files.values().flat_map(|text| text.lines());
    source.language.reading().can_be_traced()
        && lines.any(|line| line.split("//").next().is_some_and(|code| code.contains("trace!")))
}

/// Records at most `limit` of the calls that `source` makes on `case`, beside the model's.
pub fn record(
    exercise: &'static Exercise,
    task: &TaskEntry,
    case: &Case,
    source: &Source,
    limit: usize,
) -> Result<Trace, Untraced> {
    let cancel = &Cancel::default();
    let (options, solver) =
        (BuildOptions { traced: true, ..BuildOptions::default() }, Solver::Source(source.clone()));
    let program = &Program::build_on(options, exercise, &solver, cancel)?;
    if let Some(refusal) = program.refusal(task.name()) {
        return Err(Untraced::Refused(refusal.reason.clone()));
    }
    let (mut log, mut answer) = (Log::new(limit), None);
    let session = Session { program, task, limits: &Limits::default(), cancel };
    // Past the limits the model answer may take very long, so the answer is not judged there.
    let is_judged = task.broken_limit(case).is_none();
    let cases = match is_judged {
        true => task.solved(vec![case.clone()]).map_err(Error::from)?,
        false => vec![SolvedCase::new(case.clone(), "null")],
    };
    let fault = session.run_with(&cases, &mut |line| {
        log.hear(line).unwrap_or_else(|| {
            answer = serde_json::from_slice(line)
                .ok()
                .and_then(|reply: Value| reply.get("answer").cloned());
            if answer.is_some() && !is_judged { Heard::Enough } else { Heard::Other }
        })
    })?;

    let model = exercise.trace(task, case, limit);
    let stage = model.nodes.first().map(|root| sketch::stage(model.picture(root)));
    let mut trace = Trace::record(&model.title, limit, |tracer| {
        let ending = replay(&log.events(), stage, tracer);
        if let Some(answer) = answer {
            let answer =
                source.language.writing().plain_value(&task.spec.signature.answer, &answer);
            tracer.remark(format!("Your answer: {}", shorten(&answer, 160)));
        }
        match fault {
            Some(fault) if fault.verdict == Verdict::WrongAnswer => {
                tracer.remark(format!("It is wrong: {}.", fault.reason));
            }
            Some(fault) => return tracer.stop(format!("{}.", fault.reason)),
            None if log.is_too_long() => {
                return tracer.stop("the traced values are too large. Trace fewer.");
            }
            None => {}
        }
        if log.is_empty() {
            tracer.remark(format!("`{}` reached no `trace!` line.", task.name()));
        }
        ending
    });
    trace.model = Some(model.totals());
    Ok(trace)
}

fn replay(events: &[Event], stage: Option<Picture>, tracer: &mut Tracer) -> Traced {
    let calls = || events.iter().flatten();
    // A value that never changes is part of the puzzle, and the stage already shows that.
    let mut changing: Vec<&str> = Vec::new();
    let mut first: Vec<sketch::Value> = Vec::new();
    for (name, text) in calls().flat_map(|call| sketch::flatten(&call.values)) {
        match first.iter().find(|value| value.0 == name) {
            None => first.push((name, text)),
            Some(value) if value.1 != text && !changing.contains(&name) => changing.push(name),
            Some(_) => {}
        }
    }
    let staged = |stage: &Picture, call: &Call| {
        let mut values = sketch::flatten(&call.values);
        values.retain(|value| changing.contains(&value.0) || sketch::is_coordinate(value.0));
        sketch::on_stage(stage, &values)
    };
    let stage = stage.filter(|stage| calls().take(50).any(|call| staged(stage, call).is_some()));

    let mut stack: Vec<&Call> = Vec::new();
    for event in events {
        let Some(call) = event else {
            stack.pop();
            tracer.leave();
            continue;
        };
        if stack.len() == MAX_DEPTH
            && let Some(repeated) = first_repeat(&stack)
        {
            tracer.remark(format!("{} is called again inside itself with the same traced values. Is a base case or a mark missing?", label(repeated)));
        }
        let picture = match &stage {
            Some(stage) => staged(stage, call).unwrap_or_else(|| stage.clone()),
            None => {
                let callers = stack.last().map(|caller| sketch::flatten(&caller.values));
                sketch::alone(
                    &sketch::flatten(&call.values),
                    &callers.unwrap_or_default(),
                    &changing,
                )
            }
        };
        tracer.enter(label(call), picture)?;
        stack.push(call);
    }
    Ok(())
}

fn first_repeat<'a>(stack: &[&'a Call<'a>]) -> Option<&'a Call<'a>> {
    let repeats =
        |&(at, call): &(usize, &&Call)| !call.values.is_empty() && stack[..at].contains(call);
    stack.iter().enumerate().find(repeats).map(|(_, &call)| call)
}

fn label(call: &Call) -> String {
    let shown = call.values.iter().map(|&(name, text)| match text.len() {
        ..=MAX_VALUE_IN_LABEL => format!("{name} = {text}"),
        _ => name.to_owned(),
    });
    format!("{}({})", call.function, shown.collect::<Vec<_>>().join(", "))
}
