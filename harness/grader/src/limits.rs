//! What a solver may use.

use std::fmt;
use std::time::Duration;

use backtrack_sandbox::process::Usage;

/// A solver that sleeps or waits is given this many times its CPU limit for a case.
const SLEEP_FACTOR: u32 = 2;
/// Whatever else happens, a round ends after this many times its CPU limit on the clock.
const BACKSTOP_FACTOR: u32 = 24;
/// At the gate of the `scale` tier, Python's usual allowance is divided by this.
const GATE_DIVISOR: u32 = 10;

/// What a solver may use. Time is CPU time, so a busy machine changes no verdict.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Limits {
    /// Time for one case, in Rust.
    pub case_time: Duration,
    /// How many times as long Python and commands get.
    pub slow_factor: u32,
    /// How many times the limit of a case a round of cases gets. A long round gets up to three times that.
    pub task_factor: u32,
    /// Time for one call of the compiler.
    pub compile_time: Duration,
    /// Memory, not counting the stack.
    pub memory_bytes: u64,
    /// The stack. Python gets one call of depth for each KiB.
    pub stack_bytes: u64,
    /// Printing, for one case.
    pub output_bytes: u64,
}

/// Whether a kind of solver gets [`Limits::slow_factor`] times the time.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pace {
    /// It does not.
    Native,
    /// It does.
    Slow,
}

/// A time limit that was passed.
pub(crate) enum Overrun {
    Case(Duration),
    Asleep(Duration),
    Round(Duration),
    Backstop(Duration),
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            case_time: Duration::from_secs(1),
            slow_factor: 10,
            task_factor: 5,
            compile_time: Duration::from_secs(20),
            memory_bytes: 512 << 20,
            stack_bytes: 8 << 20,
            output_bytes: 64 << 20,
        }
    }
}

impl Limits {
    /// These limits with so many times the time for a case, and again for a round.
    pub(crate) fn stretched(self, case_factor: u32, round_factor: u32) -> Self {
        let case_time = self.case_time.saturating_mul(case_factor);
        Self { case_time, task_factor: self.task_factor.saturating_mul(round_factor), ..self }
    }

    /// The limits of the first `scale` case, which is over in a moment or else never. Waiting no
    /// longer for Python than for Rust keeps a class of textbook solvers cheap to grade.
    pub(crate) fn for_gate(self) -> Self {
        Self { slow_factor: self.slow_factor.div_ceil(GATE_DIVISOR), ..self }
    }

    /// The time for one round of cases.
    pub(crate) fn task_time(&self, pace: Pace) -> Duration {
        self.time_per_case(pace).saturating_mul(self.task_factor)
    }

    /// The time limit that a solver has passed, if any, given its usage when the case began and now.
    pub(crate) fn overrun(&self, pace: Pace, start: Usage, now: Usage) -> Option<Overrun> {
        let (case, task) = (self.time_per_case(pace), self.task_time(pace));
        let (sleep, backstop) =
            (case.saturating_mul(SLEEP_FACTOR), task.saturating_mul(BACKSTOP_FACTOR));
        if now.cpu - start.cpu > case {
            Some(Overrun::Case(case))
        } else if now.asleep - start.asleep > sleep {
            Some(Overrun::Asleep(sleep))
        } else if now.cpu > task || now.asleep > task {
            Some(Overrun::Round(task))
        } else if now.watched > backstop {
            Some(Overrun::Backstop(backstop))
        } else {
            None
        }
    }

    fn time_per_case(&self, pace: Pace) -> Duration {
        let factor = if pace == Pace::Native { 1 } else { self.slow_factor };
        self.case_time.saturating_mul(factor)
    }
}

impl fmt::Display for Overrun {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Case(time) => write!(out, "it computed for more than {time:?} on this input"),
            Self::Asleep(time) => write!(out, "it gave no answer to this input in {time:?}"),
            Self::Round(time) => {
                write!(out, "it took more than {time:?} over the cases up to this one")
            }
            Self::Backstop(time) => write!(out, "it was still running after {time:?}"),
        }
    }
}
