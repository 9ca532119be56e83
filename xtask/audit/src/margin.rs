//! How widely a wrong solver is caught, and whether a seed could miss it.

use backtrack_harness::exercise::TaskEntry;
use backtrack_harness::{Grader, Program, Stage};

use crate::Findings;

/// If this many fresh cases catch a solver, all miss it on about one seed in 500 million.
const SAFE_MARGIN: usize = 20;

/// How many cases of a run catch a wrong solver. Each count stops at [`SAFE_MARGIN`].
pub struct Margin {
    /// Among those that are the same on every seed.
    standing: usize,
    /// Among those that the seed chooses.
    fresh: usize,
}

impl Margin {
    pub fn of(grader: &Grader, program: &Program, task: &TaskEntry) -> anyhow::Result<Self> {
        let mut standing = 0;
        for stage in [Stage::Small, Stage::Standing, Stage::Tailored] {
            standing += grader.catches(program, task, stage, SAFE_MARGIN - standing)?;
        }
        Ok(Self { standing, fresh: grader.catches(program, task, Stage::Fresh, SAFE_MARGIN)? })
    }

    /// Prints the counts. It is a fault if a seed could miss the solver.
    pub fn report(&self, solver: &str, findings: &mut Findings) {
        let shown = |count| format!("{count}{}", if count == SAFE_MARGIN { "+" } else { "" });
        let (standing, fresh) = (shown(self.standing), shown(self.fresh));
        let line = format!("{solver}: caught by {standing} standing and {fresh} fresh cases");
        if self.standing == 0 && self.fresh < SAFE_MARGIN {
            findings.faults.push(format!("{line}, so a seed could miss it"));
        } else {
            println!("  {line}");
            findings.count("caught beyond luck", 1);
        }
    }
}
