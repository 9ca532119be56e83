//! Starting, watching and ending child processes. Every compiler and solver goes through here.
//!
//! Threads feed the child and drain both of its pipes, so neither side can block the other. The
//! owner sees one stream of [`Event`]s, and dropping a [`Process`] ends it and all that it started.

mod group;
mod usage;

use std::io::{self, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use crate::confine::Permit;

pub use group::end_children_on_interrupt;
pub use group::{Caps, Ending, can_allow_memory, ending};
pub use usage::Usage;

/// The largest file that a compiler may write.
#[cfg(unix)]
pub const MAX_FILE_BYTES: u64 = 256 << 20;
/// How often a child's use of time and memory is read.
const TICK: Duration = Duration::from_millis(20);
/// For how many ticks the pipes of a child that has ended may stay silent and open. Ticks are
/// counted, and not time, so that suspending the grader loses no output.
const LAST_TICKS: u32 = 250;
/// The most that is read from a pipe at once.
const CHUNK: usize = 64 << 10;

/// Asks a run to stop. Clones share one flag.
#[derive(Debug, Clone, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// Tells every run that holds this flag to end.
    pub fn cancel(&self) {
        self.0.store(true, Relaxed);
    }

    /// Whether [`cancel`](Self::cancel) has been called.
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Relaxed)
    }
}

/// Something that a child did.
pub enum Event {
    /// It wrote these bytes to standard output.
    Stdout(Vec<u8>),
    /// Or to standard error.
    Stderr(Vec<u8>),
    /// Time has passed, and this is what the child has used so far.
    Tick(Usage),
    /// It has ended, and all its output has been delivered.
    Exited(ExitStatus),
}

/// A running child.
pub struct Process {
    child: Child,
    output: Receiver<Event>,
    meter: usage::Meter,
    last_tick: Instant,
    bytes_since_tick: usize,
    status: Option<ExitStatus>,
}

impl Process {
    /// Starts `command` under `caps` and any `permit`.
    pub fn start(mut command: Command, caps: Caps, permit: Option<Permit>) -> io::Result<Self> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = group::spawn(command, caps, permit)?;
        let (Some(stdout), Some(stderr)) = (child.stdout.take(), child.stderr.take()) else {
            unreachable!("both are piped")
        };
        let (sender, output) = mpsc::sync_channel(64);
        let process = Self {
            meter: usage::Meter::new(child.id(), caps.may_fork),
            child,
            output,
            last_tick: Instant::now(),
            bytes_since_tick: 0,
            status: None,
        };
        drain(stdout, sender.clone(), Event::Stdout)?;
        drain(stderr, sender, Event::Stderr)?;
        Ok(process)
    }

    /// Sends all that the child will find on its standard input.
    pub fn feed(&mut self, input: Vec<u8>) -> io::Result<()> {
        let Some(mut stdin) = self.child.stdin.take() else { return Ok(()) };
        // A child that stops reading has stopped answering too, and is judged on that.
        thread::Builder::new().spawn(move || stdin.write_all(&input)).map(drop)
    }

    /// Waits for the next event, for at most a tick while the child lives.
    pub fn next_event(&mut self) -> io::Result<Event> {
        let mut pause = Duration::from_micros(100);
        loop {
            if let Some(status) = self.status {
                let output = (0..LAST_TICKS).find_map(|_| self.output.recv_timeout(TICK).ok());
                return Ok(output.unwrap_or(Event::Exited(status)));
            }
            let waited = self.last_tick.elapsed();
            if waited >= TICK {
                if self.has_exited()? {
                    continue;
                }
                // A child that waits for us to empty a full pipe is not asleep by choice.
                let held_up = std::mem::take(&mut self.bytes_since_tick) >= CHUNK / 2;
                self.last_tick = Instant::now();
                return Ok(Event::Tick(self.meter.read(waited, held_up)));
            }
            match self.output.recv_timeout(TICK - waited) {
                Ok(event) => {
                    if let Event::Stdout(bytes) | Event::Stderr(bytes) = &event {
                        self.bytes_since_tick += bytes.len();
                    }
                    return Ok(event);
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => {
                    if !self.has_exited()? {
                        thread::sleep(pause);
                        pause *= 2;
                    }
                }
            }
        }
    }

    fn has_exited(&mut self) -> io::Result<bool> {
        self.status = self.child.try_wait()?;
        if self.status.is_some() {
            group::kill(&mut self.child);
        }
        Ok(self.status.is_some())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if self.status.is_none() {
            group::kill(&mut self.child);
        }
    }
}

/// Forwards everything in `pipe` from a thread of its own.
fn drain(
    mut pipe: impl Read + Send + 'static,
    sender: SyncSender<Event>,
    event: fn(Vec<u8>) -> Event,
) -> io::Result<()> {
    let forward = move || {
        let mut buffer = vec![0; CHUNK];
        loop {
            match pipe.read(&mut buffer) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Ok(0) | Err(_) => return,
                Ok(length) if sender.send(event(buffer[..length].to_vec())).is_err() => return,
                // Waking for every short answer would cost more than solving the case did.
                Ok(length) if length < CHUNK / 16 => thread::sleep(Duration::from_micros(300)),
                Ok(_) => {}
            }
        }
    };
    thread::Builder::new().spawn(forward).map(drop)
}
