//! The end of a solver's standard error, where its runtime says why it gave up.
//!
//! It is kept apart from the printing of a case, since it can arrive before the answers to earlier
//! cases do. A solver can forge it, but only to choose among verdicts that all fail.

use super::{Kind, Program, python};
use crate::process::Ending;
use crate::{Limits, text};

/// How many bytes are kept.
const KEPT: usize = 2048;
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

    /// Whether they say that memory ran out.
    pub fn lack_memory(&self) -> bool {
        let text = self.text();
        NO_MEMORY.iter().any(|words| text.contains(words))
    }

    /// Which stack overflowed, if that is why `program` ended like this.
    pub fn overflow(&self, ending: &Ending, program: &Program, limits: &Limits) -> Option<String> {
        let (text, megabytes) = (self.text(), limits.stack_bytes >> 20);
        let is_said = OVERFLOW.iter().any(|words| text.contains(words));
        match (program.built().map(|built| &built.kind), ending) {
            (Some(_), Ending::Outside(_)) => None,
            // The interpreter says nothing, and without raw pointers nothing else ends it so.
            (Some(Kind::Python { uses_pointers: false, .. }), Ending::Signal("SIGSEGV")) => {
                let calls = python::recursion_limit(limits);
                Some(format!(
                    "the recursion overflowed its stack, which is meant for {calls} calls"
                ))
            }
            (Some(Kind::Rust { .. }), _) if is_said && !text.contains("thread 'solver'") => {
                Some(format!(
                    "the recursion overflowed the stack of a thread that it started. That is 2 MB \
                     unless it asks for more, and a task's own is {megabytes} MB"
                ))
            }
            _ => is_said.then(|| format!("the recursion overflowed a stack of {megabytes} MB")),
        }
    }
}

/// Whether a line only says what the verdict says.
pub(super) fn is_from_runtime(line: &str) -> bool {
    let rust = [OVERFLOW[0], OVERFLOW[1], NO_MEMORY[0], "note: run with `RUST_BACKTRACE=1`"];
    rust.iter().any(|words| line.contains(words))
}
