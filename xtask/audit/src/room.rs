//! The room between right solvers and the limits, shown by grading under other limits.

use backtrack_harness::report::{Tier, Verdict};
use backtrack_harness::{Grader, Limits, Scale};

use crate::Findings;
use crate::folder::{Folder, IDEA, MODEL, PYTHON, TEXTBOOK, describe, verdicts};

/// What a solver must do.
#[derive(Clone, Copy)]
enum Must {
    Pass,
    Fail,
    /// So that it costs little to grade.
    FailAtTheGate,
}

/// A solver, a tier, a share of the time limits, and what the solver must do with that.
const MARGINS: [(&str, Tier, f64, Must); 6] = [
    (TEXTBOOK, Tier::Correct, 1.0 / 10.0, Must::Pass),
    (PYTHON, Tier::Correct, 1.0 / 3.0, Must::Pass),
    (MODEL, Tier::Scale, 1.0 / 5.0, Must::Pass),
    (IDEA, Tier::Scale, 1.0 / 3.0, Must::Pass),
    (TEXTBOOK, Tier::Scale, 5.0, Must::Fail),
    (PYTHON, Tier::Scale, 2.0, Must::FailAtTheGate),
];

pub fn measure(folder: &Folder) -> anyhow::Result<Findings> {
    let mut findings = Findings::default();
    let seed = Grader::fresh_seed();
    for (name, tier, share, must) in MARGINS {
        let limits =
            Limits { case_time: Limits::default().case_time.mul_f64(share), ..Limits::default() };
        let scale = if tier == Tier::Scale { Scale::Always } else { Scale::Off };
        let reports = verdicts(&Grader::new(seed, limits), &folder.build(name, &[])?, None, scale)?;
        for task in reports.iter().filter(|task| task.tier == tier) {
            let holds = match must {
                Must::Pass => task.verdict == Verdict::Pass,
                Must::Fail => task.verdict != Verdict::Pass && task.cases > 0,
                Must::FailAtTheGate => task.verdict != Verdict::Pass && task.cases == 1,
            };
            if holds {
                findings.count("margins held", 1);
            } else {
                findings.faults.push(format!(
                    "{name} with {share:.2} of the time, seed {seed}: {}",
                    describe(task)
                ));
            }
            if (name, tier) == (TEXTBOOK, Tier::Correct) {
                findings.count("cases", task.cases as u64);
            }
        }
    }
    Ok(findings)
}
