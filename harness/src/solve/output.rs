//! Buffered answers on standard output, and a progress line on standard error.

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use backtrack_core::{Budget, GaveUp};

use crate::format::Format;

/// Answers are written when this many bytes are waiting, or at the next beat.
const BUFFER: usize = 64 << 10;
const BEAT: Duration = Duration::from_millis(100);
/// Work that is quicker than this shows no progress.
const QUIET_START: Duration = Duration::from_secs(1);
/// A step that cannot watch the budget, such as one huge product, is ended this long after the time-out.
const GRACE: Duration = Duration::from_secs(1);

/// Who reads standard output.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Audience {
    Terminal,
    Pipe,
    Json,
}

pub(crate) struct Output {
    pub audience: Audience,
    pending: Mutex<Pending>,
}

#[derive(Default)]
struct Pending {
    text: String,
    progress_shown: bool,
}

impl Output {
    pub(super) fn new(format: Format) -> Self {
        let audience = match format {
            Format::Json => Audience::Json,
            Format::Text if io::stdout().is_terminal() => Audience::Terminal,
            Format::Text => Audience::Pipe,
        };
        Self { audience, pending: Mutex::default() }
    }

    /// Lets `append` add whole lines to the output.
    pub fn write(&self, append: &dyn Fn(&mut String)) -> io::Result<()> {
        let mut pending = self.pending.lock().unwrap_or_else(PoisonError::into_inner);
        append(&mut pending.text);
        if pending.text.len() >= BUFFER { pending.flush() } else { Ok(()) }
    }

    pub(super) fn flush(&self) -> io::Result<()> {
        self.pending.lock().unwrap_or_else(PoisonError::into_inner).flush()
    }

    /// Until `finished` hangs up: passes on answers that come slowly, and shows progress.
    pub(super) fn attend(
        &self,
        finished: Receiver<()>,
        budget: &Budget,
        timeout: Option<Duration>,
    ) {
        let start = Instant::now();
        while finished.recv_timeout(BEAT) == Err(RecvTimeoutError::Timeout) {
            let Ok(mut pending) = self.pending.try_lock() else { continue };
            let idle = pending.text.is_empty();
            if pending.flush().is_err() {
                // The text stays, so the last flush meets the same error and reports it.
                return budget.cancel();
            }
            let elapsed = start.elapsed();
            if timeout.is_some_and(|timeout| elapsed > timeout.saturating_add(GRACE)) {
                eprintln!("error: {}", super::unknown_because(GaveUp::Time));
                std::process::exit(2);
            }
            if idle && elapsed > QUIET_START && budget.spent() > 0 && io::stderr().is_terminal() {
                eprint!("searching: {} s, {} nodes", elapsed.as_secs(), budget.spent());
                pending.progress_shown = true;
            }
        }
    }
}

impl Pending {
    fn flush(&mut self) -> io::Result<()> {
        if std::mem::take(&mut self.progress_shown) {
            eprint!("\r{:60}\r", "");
        }
        let mut stdout = io::stdout().lock();
        stdout.write_all(self.text.as_bytes())?;
        stdout.flush()?;
        self.text.clear();
        Ok(())
    }
}
