//! How widely a wrong solver is caught. Grading stops at the first failure, and this goes on.

use super::{Grader, Stage};
use crate::exercise::TaskEntry;
use crate::process::Cancel;
use crate::solver::{Program, Session};

/// A process is sent at most this many cases, since each failure starts another.
const BATCH: usize = 200;

impl Grader {
    /// How many cases of `stage` the program fails, counted up to `most`.
    pub fn catches(
        &self,
        program: &Program,
        task: &TaskEntry,
        stage: Stage,
        most: usize,
    ) -> anyhow::Result<usize> {
        let rounds = self.cases.of(program.exercise(), task, stage, program.source.as_ref());
        let (limits, cancel) = (&self.limits.for_task(task), &Cancel::default());
        let session = Session { program, task: task.name(), limits, cancel };
        let mut caught = 0;
        for mut batch in
            rounds.map_err(anyhow::Error::msg)?.iter().flat_map(|round| round.chunks(BATCH))
        {
            while caught < most
                && !batch.is_empty()
                && let Some(fault) = session.run(batch)?
            {
                caught += 1;
                batch = &batch[fault.index + 1..];
            }
        }
        Ok(caught)
    }
}
