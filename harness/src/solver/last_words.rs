//! The end of a solver's standard error, where its runtime says why it gave up.
//!
//! It is kept apart from the printing of a case, since it can arrive before the answers to earlier
//! cases do. A solver can forge it, but only to choose among verdicts that all fail.

use super::built::Kind;
use super::{Session, python};
use crate::process::Ending;
use crate::report::Verdict;
use crate::{Limits, text};

/// How many bytes are kept. Python's last words list a hundred calls.
const KEPT: usize = 32 << 10;
/// How that list ends when there were more.
const CALLS_LEFT_OUT: &str = "\n  ...\n";
const OVERFLOW: [&str; 2] = ["has overflowed its stack", "fatal runtime error: stack overflow"];
const NO_MEMORY: [&str; 3] =
    ["memory allocation of ", "MemoryError", "no memory for the solver's thread"];

#[derive(Default)]
pub(super) struct LastWords(Vec<u8>);

impl LastWords {
    pub fn push(&mut self, bytes: &[u8]) {
        self.0.extend(&bytes[bytes.len().saturating_sub(KEPT)..]);
        self.0.drain(..self.0.len().saturating_sub(KEPT));
    }

    pub fn text(&self) -> String {
        text::decode(&self.0).into_owned()
    }

    /// The verdict on a solver that said these words and ended like this, and the reason.
    pub fn explain(
        &self,
        ending: Ending,
        Session { program, limits, .. }: Session,
    ) -> (Verdict, String) {
        let text = self.text();
        let says = |any: &[&str]| any.iter().any(|words| text.contains(words));
        let overflow = |which: String| (Verdict::StackOverflow, format!("the recursion {which}"));
        let (megabytes, calls) = (limits.stack_bytes >> 20, python::recursion_limit(limits));
        let crash = |reason| (Verdict::Crash, reason);
        match (program.built().map(|built| &built.kind), ending) {
            (_, Ending::OutOfTime) => (Verdict::TimeLimit, "it ran out of CPU time".into()),
            // The interpreter says nothing, and without raw pointers nothing else ends it so.
            (Some(Kind::Python { uses_pointers: false, .. }), Ending::Signal("SIGSEGV")) => {
                overflow(format!("overflowed its stack, which is meant for {calls} calls"))
            }
            (Some(Kind::Python { .. }), _) if says(&NO_MEMORY) && says(&[CALLS_LEFT_OUT]) => {
                overflow(format!(
                    "went on until memory ran out; its stack is meant for {calls} calls"
                ))
            }
            (Some(Kind::Rust { .. }), _) if says(&OVERFLOW) && !says(&["thread 'solver'"]) => {
                overflow(format!(
                    "overflowed the stack of a thread that it started. That is 2 MB unless it \
                     asks for more, and a task's own is {megabytes} MB"
                ))
            }
            _ if says(&OVERFLOW) => overflow(format!("overflowed a stack of {megabytes} MB")),
            _ if says(&NO_MEMORY) => (Verdict::MemoryLimit, lack_of_memory(limits)),
            (Some(_), Ending::Signal("SIGSYS")) => crash("it sent itself a signal".into()),
            (_, Ending::Signal(name) | Ending::Outside(name)) => {
                crash(format!("it was killed by {name}"))
            }
            (_, Ending::Status(code)) => {
                crash(format!("it exited with status {code} before it answered"))
            }
        }
    }
}

/// The reason that goes with the verdict `memory-limit`.
pub(super) fn lack_of_memory(limits: &Limits) -> String {
    format!("it needed more than {} MB of memory", limits.memory_bytes >> 20)
}

/// Whether a line only says what the verdict says.
pub(super) fn is_from_runtime(line: &str) -> bool {
    let rust = [OVERFLOW[0], OVERFLOW[1], NO_MEMORY[0], "note: run with `RUST_BACKTRACE=1`"];
    rust.iter().any(|words| line.contains(words))
}
