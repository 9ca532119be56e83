//! What a child has used, read from `/proc`.
//!
//! Time on the clock depends on what else the machine is doing, so it decides nothing. A child is
//! charged for the time it computes and for the time it sleeps, never for waiting its turn. Where
//! there is no `/proc`, all its time counts as sleep.

use std::fs;
use std::path::Path;
use std::time::Duration;

/// One tick counts for no more than this, so that suspending the grader times nobody out.
const LONGEST_TICK: Duration = Duration::from_millis(100);

/// Totals since a child started.
#[derive(Debug, Clone, Copy, Default)]
pub struct Usage {
    /// Time spent computing.
    pub cpu: Duration,
    /// Time in which none of its threads wanted to run.
    pub asleep: Duration,
    /// Time in which we were watching it.
    pub watched: Duration,
    /// Bytes in memory now.
    pub resident: u64,
    /// Threads running now.
    pub threads: u64,
    /// Whether a signal has stopped it.
    pub is_stopped: bool,
}

pub(super) struct Meter {
    leader: u32,
    whole_group: bool,
    usage: Usage,
}

/// The fields that we need from a `stat` file; see proc_pid_stat(5).
struct Stat {
    wants_to_run: bool,
    is_stopped: bool,
    cpu: Duration,
    resident: u64,
    threads: u64,
}

impl Meter {
    pub fn new(leader: u32, whole_group: bool) -> Self {
        Self { leader, whole_group, usage: Usage::default() }
    }

    /// The totals, `elapsed` after the last reading. A child that we `held_up` was not asleep.
    pub fn read(&mut self, elapsed: Duration, held_up: bool) -> Usage {
        let folders = match self.whole_group {
            true => {
                entries(Path::new("/proc")).filter(|one| group(one) == Some(self.leader)).collect()
            }
            false => vec![format!("/proc/{}", self.leader).into()],
        };
        let (mut cpu, mut resident, mut awake) = (Duration::ZERO, 0, held_up);
        (self.usage.threads, self.usage.is_stopped) = (0, false);
        for folder in folders {
            let Some(process) = stat(&folder) else {
                continue;
            };
            cpu += process.cpu;
            resident += process.resident;
            self.usage.threads += process.threads;
            self.usage.is_stopped |= process.is_stopped;
            let threads = entries(&folder.join("task"));
            awake =
                awake || threads.filter_map(|thread| stat(&thread)).any(|stat| stat.wants_to_run);
        }

        let elapsed = elapsed.min(LONGEST_TICK);
        let usage = &mut self.usage;
        usage.watched += elapsed;
        if !awake {
            usage.asleep += elapsed;
        }
        usage.cpu = usage.cpu.max(cpu);
        usage.resident = resident;
        *usage
    }
}

/// The numbered entries of a folder of `/proc`.
fn entries(folder: &Path) -> impl Iterator<Item = std::path::PathBuf> + use<> {
    let all = fs::read_dir(folder).into_iter().flatten().flatten();
    let numbered = |entry: &fs::DirEntry| entry.file_name().as_encoded_bytes()[0].is_ascii_digit();
    all.filter(numbered).map(|entry| entry.path())
}

/// The group of the process with this folder. Asking is far cheaper than reading every `stat`.
#[cfg(target_os = "linux")]
#[allow(unsafe_code)]
fn group(folder: &Path) -> Option<u32> {
    let process = folder.file_name()?.to_str()?.parse().ok()?;
    // SAFETY: it takes and returns a number. `rustix` cannot give a kernel thread's group of 0.
    u32::try_from(unsafe { libc::getpgid(process) }).ok()
}

#[cfg(unix)]
fn stat(folder: &Path) -> Option<Stat> {
    // The name in brackets is the child's own choice, so the fields are counted from its end.
    let bytes = fs::read(folder.join("stat")).ok()?;
    let after_name = bytes.rsplit(|&byte| byte == b')').next()?;
    let fields: Vec<&str> = str::from_utf8(after_name).ok()?.split_whitespace().collect();
    let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
    let ticks = (14..=17).map(field).sum::<Option<u64>>()?;
    Some(Stat {
        wants_to_run: matches!(*fields.first()?, "R" | "D"),
        is_stopped: *fields.first()? == "T",
        cpu: Duration::from_millis(ticks * 1000 / rustix::param::clock_ticks_per_second()),
        threads: field(20)?,
        resident: field(24)? * rustix::param::page_size() as u64,
    })
}

#[cfg(not(unix))]
fn stat(_: &Path) -> Option<Stat> {
    None
}

#[cfg(not(target_os = "linux"))]
fn group(_: &Path) -> Option<u32> {
    None
}
