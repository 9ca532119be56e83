//! Whose fault a failure is. A solver is blamed only for what is shown to be its own doing.
//!
//! | What happened | It is the solver's |
//! |---|---|
//! | It gave a wrong answer | Always |
//! | It was killed or stopped from outside | Never |
//! | It crashed, or ran into a limit | If its toolchain works, and did not change meanwhile |
//! | It ended before the runner was ready | If that recurs, in turns with a control that works |
//!
//! Anything else is an [`Error`], and is tried again. No solver can bring that about: the doubt
//! rests on nothing that it prints or exits with, it gets no input until the runner is ready, and
//! the kernel marks the signals that it sends itself.

use backtrack_model::oracle::SolvedCase;
use backtrack_model::report::Verdict;
use backtrack_sandbox::process;

use super::attempt::{self, Attempted, Listener};
use super::{Fault, Program, Session};
use crate::error::Error;
use crate::host::REPEATS;
use crate::host::toolchain::Toolchain;
use crate::language::probing::Probe;

/// How hard a failure is looked at.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stake {
    /// It decides a verdict.
    Verdict,
    /// It only chooses what is shown, so it is not worth a control.
    Evidence,
}

/// Gives `cases` to the solver once. Any fault is its own.
pub(super) fn run(
    session: Session,
    cases: &[SolvedCase],
    listener: Listener,
    stake: Stake,
) -> Result<Option<Fault>, Error> {
    let Some(built) = session.program.built() else {
        return attempt::run(session, cases, listener).map(Attempted::fault);
    };
    let (tools, stamp) = (built.tools, built.tools.stamp());
    let run_control = || {
        let program = Program::build_once(
            built.options,
            session.program.exercise,
            &built.control,
            Probe::Off,
            session.cancel,
        )?;
        check_control(Session { program: &program, ..session }, cases, tools)?;
        tools.trust(stamp);
        Ok::<(), Error>(())
    };

    let mut false_starts = 0;
    let fault = loop {
        match attempt::run(session, cases, listener)? {
            Attempted::Passed => return Ok(None),
            Attempted::Failed(fault) if fault.verdict == Verdict::WrongAnswer => {
                return Ok(Some(fault));
            }
            Attempted::Failed(fault) => {
                // A runner that got ready has tried all but the modules that the solver imports.
                let is_untried = !built.control.root_text().is_empty() || !tools.is_trusted(stamp);
                if is_untried && stake == Stake::Verdict {
                    run_control()?;
                }
                break fault;
            }
            Attempted::NeverReady(fault) if built.runnable.may_fail_to_start() => {
                run_control()?;
                false_starts += 1;
                if false_starts > REPEATS {
                    break fault;
                }
            }
            Attempted::NeverReady(fault) => return Err(tools.broken(&fault.summary())),
        }
    };
    tools.require_unchanged(stamp)?;
    let allowed = session.limits.memory_bytes;
    if fault.verdict == Verdict::MemoryLimit && !process::can_allow_memory(allowed) {
        let cause = std::io::Error::other("our own limit is lower. Raise it with `ulimit`");
        return Err(Error::system("give the solver its memory")(cause));
    }
    Ok(Some(fault))
}

/// A control is a solver of ours with no functions. It works if its runner finds them missing.
fn check_control(control: Session, cases: &[SolvedCase], tools: &Toolchain) -> Result<(), Error> {
    match attempt::run(control, cases, &mut attempt::ignore)?.fault() {
        Some(fault) if fault.verdict != Verdict::Missing => Err(tools.broken(&fault.summary())),
        _ => Ok(()),
    }
}
