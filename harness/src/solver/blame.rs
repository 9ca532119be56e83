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

use std::thread;
use std::time::Duration;

use super::attempt::{self, Listener, Outcome};
use super::tools::Toolchain;
use super::{Fault, Program, Session};
use crate::Error;
use crate::process::{self, Cancel};
use crate::report::Verdict;
use crate::task::Case;

/// The milliseconds to wait before each new try.
const PAUSES: [u64; 6] = [0, 10, 20, 50, 100, 200];
/// How often a failure that bears no sign of its cause must recur, to be the solver's.
pub(super) const REPEATS: usize = 4;

/// How hard a failure is looked at.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stake {
    /// It decides a verdict.
    Verdict,
    /// It only chooses what is shown, so it is not worth a control.
    Evidence,
}

/// Does `work`, and does it again a few times for as long as we or the machine fail at it.
pub(super) fn retry<T>(
    cancel: &Cancel,
    mut work: impl FnMut() -> Result<T, Error>,
) -> Result<T, Error> {
    for pause in PAUSES {
        match work() {
            Err(_) if cancel.is_cancelled() => return Err(Error::Cancelled),
            Err(_) => thread::sleep(Duration::from_millis(pause)),
            done => return done,
        }
    }
    work()
}

/// Gives `cases` to the solver once. Any fault is its own.
pub(super) fn run(
    session: Session,
    cases: &[Case],
    listener: Listener,
    stake: Stake,
) -> Result<Option<Fault>, Error> {
    let Some(built) = session.program.built() else {
        return attempt::run(session, cases, listener).map(Outcome::fault);
    };
    let (tools, stamp) = (built.tools, built.tools.stamp());
    let run_control = || {
        let program = Program::build_once(
            built.terms,
            session.program.exercise,
            &built.control,
            session.cancel,
        )?;
        check_control(Session { program: &program, ..session }, cases, tools)?;
        tools.trust(stamp);
        Ok::<(), Error>(())
    };

    let mut false_starts = 0;
    let fault = loop {
        match attempt::run(session, cases, listener)? {
            Outcome::Passed => return Ok(None),
            Outcome::Failed(fault) if fault.verdict == Verdict::WrongAnswer => {
                return Ok(Some(fault));
            }
            Outcome::Failed(fault) => {
                // A runner that got ready has tried all but the modules that the solver imports.
                let is_untried = !built.control.root_text().is_empty() || !tools.is_trusted(stamp);
                if is_untried && stake == Stake::Verdict {
                    run_control()?;
                }
                break fault;
            }
            Outcome::NeverReady(fault) if built.may_fail_to_start() => {
                run_control()?;
                false_starts += 1;
                if false_starts > REPEATS {
                    break fault;
                }
            }
            Outcome::NeverReady(fault) => return Err(tools.broken(&fault.summary())),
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
fn check_control(control: Session, cases: &[Case], tools: &Toolchain) -> Result<(), Error> {
    match attempt::run(control, cases, &mut attempt::ignore)?.fault() {
        Some(fault) if fault.verdict != Verdict::Missing => Err(tools.broken(&fault.summary())),
        _ => Ok(()),
    }
}
