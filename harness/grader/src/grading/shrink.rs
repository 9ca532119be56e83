//! From the first failure to the smallest: confirm it alone, then simplify while it still fails.
//!
//! Shrinking works on the input itself, not on the random choices behind it, so it serves worked
//! examples and saved failures too. It changes what is shown, and never the verdict.

use std::time::Instant;

use backtrack_model::exercise::TaskEntry;
use backtrack_model::inputs::SeededRng;
use backtrack_model::oracle::{Case, Family, SolvedCase};
use backtrack_model::report::Verdict;

use crate::error::Error;
use crate::solver::{Fault, Session};

/// Shrinking stops after this many processes, which bounds what a failing solver can cost.
const MAX_RUNS: usize = 80;
/// Or, for a slow solver, after this many times the limit of a task.
const MAX_TASK_TIMES: u32 = 4;
/// Candidates are checked for fairness and run this many at a time.
const BATCH: usize = 256;
/// A candidate that costs a solver more than this is no simpler, whatever its size.
const MAX_WORK: usize = 200_000;

/// A failing case, ready to be shown.
pub(super) struct Finding {
    pub solved: SolvedCase,
    pub fault: Fault,
    /// What it means that the case passed when it ran alone, if it did.
    pub unrepeatable: Option<&'static str>,
}

impl Finding {
    /// The wrong answer, unless it is too long to study or draw.
    pub fn studied_answer(&self) -> Option<&str> {
        self.fault.got.as_deref().filter(|got| got.len() <= 1 << 20)
    }

    pub fn as_found(cases: &[SolvedCase], fault: Fault) -> Self {
        Self { solved: cases[fault.index].clone(), fault, unrepeatable: None }
    }
}

/// The smallest case that fails as `fault` did. The verdict is settled, so whatever goes wrong from
/// here on costs only a smaller case.
pub(super) fn investigate(
    session: Session,
    cases: &[SolvedCase],
    fault: Fault,
) -> Result<Finding, Error> {
    let (index, verdict) = (fault.index, fault.verdict);
    let mut finding = Finding::as_found(cases, fault);
    // Running into a limit again would be slow, and an unwritten function has no smallest input.
    if matches!(verdict, Verdict::WrongAnswer | Verdict::Crash | Verdict::StackOverflow)
        && let Err(Error::Cancelled) = improve(session, &cases[..=index], &mut finding)
    {
        return Err(Error::Cancelled);
    }
    Ok(finding)
}

/// Confirms and shrinks `best`, which is the last of `cases`.
fn improve(session: Session, cases: &[SolvedCase], best: &mut Finding) -> Result<(), Error> {
    let (index, verdict, first) = (best.fault.index, best.fault.verdict, best.solved.case.clone());
    let alone = &cases[index..];
    match session.run_for_evidence(alone)? {
        Some(fault) if fault.verdict == verdict => *best = Finding::as_found(alone, fault),
        // It fails alone too, if in another way.
        Some(_) => return Ok(()),
        None => {
            let again = session.run_for_evidence(cases)?;
            let recurs =
                again.is_some_and(|fault| (fault.index, fault.verdict) == (index, verdict));
            best.unrepeatable = Some(if index > 0 && recurs {
                "This input passes on its own, and fails only after other calls. State is being \
                 kept between calls, as in a static, a global or a cache that is never cleared."
            } else {
                "This input passed when it was tried again, so the answer depends on chance, as on \
                 the order of a hash set."
            });
            return Ok(());
        }
    }

    let deadline =
        Instant::now() + session.limits.task_time(session.program.pace()) * MAX_TASK_TIMES;
    let mut shrinker = Shrinker { session, verdict, runs_left: MAX_RUNS, deadline };
    let TaskEntry { oracle, spec } = session.task;
    let small = oracle.family(Family::Small, &mut SeededRng::new(0, "small"))?;
    let smaller = small.into_iter().take_while(|case| *case != first);
    if let Some(small) = shrinker.first_failing(smaller.collect())? {
        *best = small;
    }
    while let Some(simpler) =
        shrinker.first_failing(oracle.simpler(&spec.signature, &best.solved.case))?
    {
        *best = simpler;
    }
    Ok(())
}

struct Shrinker<'a> {
    session: Session<'a>,
    verdict: Verdict,
    runs_left: usize,
    deadline: Instant,
}

impl Shrinker<'_> {
    /// The first fair candidate that gets the same verdict in a process of its own.
    fn first_failing(&mut self, candidates: Vec<Case>) -> Result<Option<Finding>, Error> {
        for batch in candidates.chunks(BATCH) {
            let task = self.session.task;
            let fair = batch.iter().filter(|case| task.work_within(case, MAX_WORK).is_some());
            let fair = task.solved(fair.cloned().collect())?;
            let mut rest = &fair[..];
            while let Some(fault) = self.run(rest)? {
                let (suspect, after) = rest[fault.index..].split_at(1);
                let confirmed = if rest.len() == 1 { Some(fault) } else { self.run(suspect)? };
                if let Some(fault) = confirmed.filter(|fault| fault.verdict == self.verdict) {
                    return Ok(Some(Finding::as_found(suspect, fault)));
                }
                rest = after;
            }
        }
        Ok(None)
    }

    fn run(&mut self, cases: &[SolvedCase]) -> Result<Option<Fault>, Error> {
        if cases.is_empty() || self.runs_left == 0 || Instant::now() > self.deadline {
            return Ok(None);
        }
        self.runs_left -= 1;
        let fault = self.session.run_for_evidence(cases)?;
        let limits = [Verdict::TimeLimit, Verdict::MemoryLimit, Verdict::OutputLimit];
        if fault.as_ref().is_some_and(|fault| limits.contains(&fault.verdict)) {
            self.runs_left = 0;
        }
        Ok(fault)
    }
}
