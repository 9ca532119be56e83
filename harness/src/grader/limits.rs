//! What a solver may use.

use std::time::Duration;

use crate::exercise::TaskEntry;
use crate::process::Usage;
use crate::solver::Language;
use crate::task::rounds::Round;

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
    /// The limits of one round of the `correct` tier of `task`.
    pub(super) fn for_round(self, task: &TaskEntry, round: &Round) -> Self {
        let case_time = self.case_time.saturating_mul(task.spec.time_factor.unwrap_or(1));
        Self {
            case_time,
            task_factor: self.task_factor.saturating_mul(round.time_factor()),
            ..self
        }
    }

    /// The limits of the first `scale` case, which is over in a moment or else never. Waiting no
    /// longer for Python than for Rust keeps a class of textbook solvers cheap to grade.
    pub(super) fn for_gate(self) -> Self {
        Self { slow_factor: self.slow_factor.div_ceil(GATE_DIVISOR), ..self }
    }

    /// The time for one round of cases. A command has no `language`.
    pub(crate) fn task_time(&self, language: Option<Language>) -> Duration {
        self.time_per_case(language).saturating_mul(self.task_factor)
    }

    /// The time limit that a solver has passed, if any, given its usage when the case began and now.
    pub(crate) fn overrun(
        &self,
        language: Option<Language>,
        start: Usage,
        now: Usage,
    ) -> Option<String> {
        let (case, task) = (self.time_per_case(language), self.task_time(language));
        let (sleep, backstop) =
            (case.saturating_mul(SLEEP_FACTOR), task.saturating_mul(BACKSTOP_FACTOR));
        if now.cpu - start.cpu > case {
            Some(format!("it computed for more than {case:?} on this input"))
        } else if now.asleep - start.asleep > sleep {
            Some(format!("it gave no answer to this input in {sleep:?}"))
        } else if now.cpu > task || now.asleep > task {
            Some(format!("it took more than {task:?} over the cases up to this one"))
        } else if now.watched > backstop {
            Some(format!("it was still running after {backstop:?}"))
        } else {
            None
        }
    }

    fn time_per_case(&self, language: Option<Language>) -> Duration {
        let factor = if language == Some(Language::Rust) { 1 } else { self.slow_factor };
        self.case_time.saturating_mul(factor)
    }
}
