//! Running a solver over a list of cases.

use backtrack_model::exercise::TaskEntry;
use backtrack_model::oracle::SolvedCase;
use backtrack_model::report::Verdict;
use backtrack_sandbox::process::Cancel;

use super::blame::{self, Stake};
use super::reply::{self, Reply};
use super::{Program, attempt};
use crate::error::Error;
use crate::host;
use crate::language::Symptom;
use crate::limits::Limits;

/// A program, a task, and the limits to run them under.
#[derive(Clone, Copy)]
pub(crate) struct Session<'a> {
    pub program: &'a Program,
    pub task: &'a TaskEntry,
    pub limits: &'a Limits,
    pub cancel: &'a Cancel,
}

/// The first case that a solver failed, and how.
pub struct Fault {
    /// Which case.
    pub index: usize,
    /// How it failed.
    pub verdict: Verdict,
    /// The same in words.
    pub reason: String,
    /// What more is known of a crash or a limit.
    pub symptom: Option<Symptom>,
    /// The line of the root file on which it crashed.
    pub line: Option<usize>,
    /// The answer as JSON, if there was one.
    pub got: Option<String>,
    /// Some of what it printed.
    pub printed: String,
    /// Whether the solver was still loading, so that the case had no part in it.
    pub is_loading: bool,
    /// What the solver's own code writes before the task's name, to call it.
    pub prefix: &'static str,
}

/// What a listener made of a line of output.
pub(crate) enum Heard {
    /// It is not for the listener.
    Other,
    Taken,
    /// The run can end here, unjudged.
    Enough,
}

impl Session<'_> {
    /// Runs `cases` in a new process, up to the first that fails. A fault is the solver's own: a
    /// run that anything else spoils is made again, and in the end is an error.
    pub fn run(self, cases: &[SolvedCase]) -> Result<Option<Fault>, Error> {
        self.run_for(Stake::Verdict, cases)
    }

    /// Like [`run`](Self::run), but cheaper, for when the verdict is already known.
    pub fn run_for_evidence(self, cases: &[SolvedCase]) -> Result<Option<Fault>, Error> {
        self.run_for(Stake::Evidence, cases)
    }

    /// The same, but only once, and offers each line of output to `listener` first.
    pub fn run_with(
        self,
        cases: &[SolvedCase],
        listener: &mut dyn FnMut(&[u8]) -> Heard,
    ) -> Result<Option<Fault>, Error> {
        blame::run(self, cases, listener, Stake::Evidence)
    }

    /// The answer to each case, unjudged, for as long as the process goes on. A failure has none.
    pub fn answers(self, cases: &[SolvedCase]) -> Result<Vec<Option<String>>, Error> {
        let mut answers = Vec::new();
        self.run_with(cases, &mut |line| {
            answers.push(match reply::read(line, answers.len(), true) {
                Reply::Answer(json) => Some(json.to_owned()),
                Reply::Stopped(_) => None,
                Reply::Printing => return Heard::Other,
            });
            if answers.len() < cases.len() { Heard::Taken } else { Heard::Enough }
        })?;
        Ok(answers)
    }

    fn run_for(self, stake: Stake, cases: &[SolvedCase]) -> Result<Option<Fault>, Error> {
        let run = || blame::run(self, cases, &mut attempt::ignore, stake);
        // A command is not confined, so it could fake whatever earns another try.
        if self.program.built().is_some() { host::retry(self.cancel, run) } else { run() }
    }
}

impl Fault {
    /// The reason, and what was printed.
    pub(super) fn summary(&self) -> String {
        format!("{}\n{}", self.reason, self.printed)
    }
}
