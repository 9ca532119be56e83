//! The end of a solver's standard error, where its runtime says why it gave up.
//!
//! It is kept apart from the printing of a case, since it can arrive before the answers to earlier
//! cases do. A solver can forge it, but only to choose among verdicts that all fail.

use backtrack_model::report::Verdict;
use backtrack_model::text;
use backtrack_sandbox::process::Ending;

use super::{Runnable, Stop, Symptom};
use crate::limits::Limits;

/// How many bytes are kept. Python's last words list a hundred calls.
const KEPT: usize = 32 << 10;
const OVERFLOW: [&str; 2] = ["has overflowed its stack", "fatal runtime error: stack overflow"];
const NO_MEMORY: [&str; 3] =
    ["memory allocation of ", "MemoryError", "no memory for the solver's thread"];

#[derive(Default)]
pub(crate) struct LastWords(Vec<u8>);

impl LastWords {
    pub fn push(&mut self, bytes: &[u8]) {
        self.0.extend(&bytes[bytes.len().saturating_sub(KEPT)..]);
        self.0.drain(..self.0.len().saturating_sub(KEPT));
    }

    pub fn text(&self) -> String {
        text::decode(&self.0).into_owned()
    }

    pub fn says(&self, words: &str) -> bool {
        self.text().contains(words)
    }

    pub fn tells_of_overflow(&self) -> bool {
        OVERFLOW.iter().any(|words| self.says(words))
    }

    pub fn tells_of_no_memory(&self) -> bool {
        NO_MEMORY.iter().any(|words| self.says(words))
    }

    /// Why a solver said these words and ended like this. A command has no `built` form.
    pub fn explain(&self, ending: Ending, built: Option<&dyn Runnable>, limits: &Limits) -> Stop {
        let crash = |reason: &str| Stop::new(Verdict::Crash, reason);
        match (ending, built.and_then(|built| built.overflow(ending, self, limits))) {
            (Ending::OutOfTime, _) => Stop::new(Verdict::TimeLimit, "it ran out of CPU time"),
            (_, Some(overflow)) => overflow,
            _ if self.tells_of_overflow() => {
                let how = format!("overflowed a stack of {} MB", limits.stack_bytes >> 20);
                Stop::overflow(&how, Some(Symptom::StackOfBytes))
            }
            _ if self.tells_of_no_memory() => lack_of_memory(limits, ""),
            (Ending::Signal("SIGSYS"), _) if built.is_some() => crash("it sent itself a signal"),
            (Ending::Signal(name) | Ending::Outside(name), _) => {
                crash(&format!("it was killed by {name}"))
            }
            (Ending::Status(code), _) => {
                crash(&format!("it exited with status {code} before it answered"))
            }
        }
    }
}

/// The verdict `memory-limit`, whose reason ends with `detail`.
pub(crate) fn lack_of_memory(limits: &Limits, detail: &str) -> Stop {
    let megabytes = limits.memory_bytes >> 20;
    Stop::new(Verdict::MemoryLimit, format!("it needed more than {megabytes} MB of memory{detail}"))
}

/// Whether a line only says what the verdict says.
pub(crate) fn is_from_runtime(line: &str) -> bool {
    let rust = [OVERFLOW[0], OVERFLOW[1], NO_MEMORY[0], "note: run with `RUST_BACKTRACE=1`"];
    rust.iter().any(|words| line.contains(words))
}
