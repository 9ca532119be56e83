//! Running a solver that has probes in it, to see its calls or to try edits of it.
//!
//! It is confined and limited like any solver. Its runner is given a setting,
//! `REPORT STEPS CASES_PER_EDIT EDIT…`, where edit 0 is the code as it was written, and `STEPS`
//! bounds each case unless it is 0. It answers as usual, but goes on after a failure. Unless `REPORT`
//! is `nothing`, it also writes a line as each call starts and ends, with tabs between its fields:
//!
//! ```text
//! >FUNCTION  CALLING_LINE  NUMBER_OF_ARGUMENTS  NAME  VALUE  NAME  VALUE…
//! <RESULT  NAME  VALUE…
//! ```
//!
//! The arguments are followed by other state. There are results and values only if `REPORT` is `values`.

pub mod debug;
mod record;

use std::slice;

use backtrack_model::exercise::{Exercise, TaskEntry};
use backtrack_model::oracle::SolvedCase;
use backtrack_sandbox::process::Cancel;

pub use self::record::{Record, RecordedCall};
use crate::error::Error;
use crate::language::probing::{Edit, Probe};
use crate::language::{BuildOptions, Source};
use crate::limits::Limits;
use crate::solver::{Heard, Program, Session, Solver};

/// A process that tries edits is started again this often, after an edit has brought it down.
const MAX_RESTARTS: usize = 3;

/// A solver that can report its calls, and switch on any one of its edits.
pub struct Probed<'a> {
    pub(crate) program: Program,
    limits: Limits,
    cancel: &'a Cancel,
}

/// What to record.
#[derive(Clone, Copy)]
pub struct Recording {
    /// How much of it.
    pub detail: Detail,
    /// The run is ended after this many calls.
    pub most_calls: usize,
    /// The edit to switch on, or 0.
    pub edit: usize,
}

/// How much to record.
#[derive(Clone, Copy)]
pub enum Detail {
    /// Which function calls which.
    Calls,
    /// The same, with the calls that load the file and that construct objects.
    EveryCall,
    /// Calls with their arguments, state and results.
    Values,
}

impl<'a> Probed<'a> {
    pub(crate) fn build(
        options: BuildOptions,
        exercise: &'static Exercise,
        source: &Source,
        edits: &[Edit],
        cancel: &'a Cancel,
    ) -> Result<Self, Error> {
        let solver = Solver::Source(source.clone());
        let program =
            Program::build_on(options, exercise, &solver, Probe::Switches(edits), cancel)?;
        // The limit of a case is here that of a whole process.
        Ok(Self { program, limits: Limits { slow_factor: 3, ..Limits::default() }, cancel })
    }

    /// Whether `task` can be run.
    pub fn has(&self, task: &TaskEntry) -> bool {
        self.program.refusal(task.name()).is_none()
    }

    /// What the compiler warns of in the source as it was written.
    pub fn warnings(&self) -> Result<Vec<String>, Error> {
        self.program.warnings(self.cancel)
    }

    /// Whether `task` can be run, and no function had to be left without probes.
    pub fn sees_every_call(&self, task: &TaskEntry) -> bool {
        self.has(task) && !self.program.has_unseen_calls()
    }

    /// The calls that it makes on one case. An answer is judged only if there is a model answer.
    pub fn record(
        &mut self,
        task: &TaskEntry,
        case: &SolvedCase,
        Recording { detail, most_calls, edit }: Recording,
    ) -> Result<Record, Error> {
        let mut record = Record::default();
        if !self.has(task) {
            return Ok(record);
        }
        let report = match detail {
            Detail::Calls => "calls",
            Detail::EveryCall => "every-call",
            Detail::Values => "values",
        };
        let session = self.session(task, format!("{report} 0 1 {edit}"));
        let fault = session.run_with(slice::from_ref(case), &mut |line| match record
            .hear(line, most_calls)
        {
            Heard::Other if record.answer.is_some() && case.expected.is_empty() => Heard::Enough,
            heard => heard,
        })?;
        record.fault = fault;
        Ok(record.closed())
    }

    /// Those of `edits` with which it answers all of `cases` rightly, each within so many `steps`.
    pub fn passing(
        &mut self,
        task: &TaskEntry,
        cases: &[SolvedCase],
        steps: usize,
        mut edits: &[usize],
    ) -> Result<Vec<usize>, Error> {
        let mut passing = Vec::new();
        for _ in 0..=MAX_RESTARTS {
            if edits.is_empty() || !self.has(task) {
                break;
            }
            let numbers = Vec::from_iter(edits.iter().map(usize::to_string)).join(" ");
            let session = self.session(task, format!("nothing {steps} {} {numbers}", cases.len()));
            let answers =
                session.answers(&Vec::from_iter(edits.iter().flat_map(|_| cases).cloned()))?;
            let is_right = |(got, case): (&Option<String>, _)| {
                got.as_ref().is_some_and(|got| task.judge(case, got).is_ok())
            };
            let results = answers.chunks_exact(cases.len()).zip(edits);
            let passed = results.filter(|(answers, _)| answers.iter().zip(cases).all(is_right));
            passing.extend(passed.map(|(_, edit)| edit));
            edits = edits.get(answers.len() / cases.len() + 1..).unwrap_or_default();
        }
        Ok(passing)
    }

    fn session<'s>(&'s mut self, task: &'s TaskEntry, setting: String) -> Session<'s> {
        self.program.probe_setting = Some(setting);
        Session { program: &self.program, task, limits: &self.limits, cancel: self.cancel }
    }
}
