//! The grader's part in looking into a solver. Probed and edited code is confined like any other.

use backtrack_model::exercise::{Exercise, TaskEntry};
use backtrack_model::report::TaskReport;
use backtrack_sandbox::process::Cancel;

use super::{Grader, Plan};
use crate::error::Error;
use crate::language::Source;
use crate::language::probing::{Edit, Probe};
use crate::recording::Probed;
use crate::solver::{Program, Solver};

impl Grader {
    /// Builds `source` so that it can report its calls, and switch on any one of `edits`.
    pub fn probed<'a>(
        &self,
        exercise: &'static Exercise,
        source: &Source,
        edits: &[Edit],
        cancel: &'a Cancel,
    ) -> Result<Probed<'a>, Error> {
        Probed::build(self.build_options(), exercise, source, edits, cancel)
    }

    /// The bare verdict of `source` with one `edit`, on the whole `correct` tier of `task`.
    pub fn grade_edited(
        &self,
        exercise: &'static Exercise,
        task: &TaskEntry,
        source: &Source,
        edit: &Edit,
        cancel: &Cancel,
    ) -> Result<TaskReport, Error> {
        let (solver, probe) = (Solver::Source(source.clone()), Probe::Edited(edit));
        let mut program =
            Program::build_on(self.build_options(), exercise, &solver, probe, cancel)?;
        program.probe_setting = Some(format!("nothing 0 {} 1", usize::MAX));
        let (task, cancel) = (Some(task.name().into()), cancel.clone());
        let plan = Plan { task, verdict_only: true, cancel, ..Plan::default() };
        Ok(self.grade_program(&program, &plan)?.tasks.remove(0))
    }
}
