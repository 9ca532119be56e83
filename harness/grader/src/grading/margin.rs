//! How widely a wrong solver is caught. Grading stops at the first failure, and this goes on.

use backtrack_model::exercise::TaskEntry;
use backtrack_sandbox::process::Cancel;

use super::{Grader, Stage};
use crate::error::Error;
use crate::solver::{Program, Session};

impl Grader {
    /// How many cases of `stage` the program fails, counted up to `most`.
    pub fn catches(
        &self,
        program: &Program,
        task: &TaskEntry,
        stage: Stage,
        most: usize,
    ) -> Result<usize, Error> {
        let rounds = self.cases.of(program.exercise(), task, stage, program.source.as_ref());
        let (mut caught, cancel) = (0, &Cancel::default());
        for round in rounds?.iter() {
            let limits = &self.limits_of(task, round);
            let session = Session { program, task, limits, cancel };
            let mut rest = &round.cases[..];
            while caught < most && !rest.is_empty() {
                let fault = session.run(rest)?;
                caught += usize::from(fault.is_some());
                rest = fault.map_or(&[], |fault| &rest[fault.index + 1..]);
            }
        }
        Ok(caught)
    }
}
