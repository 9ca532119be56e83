//! A child and all its descendants as one unit: limited together, and ended together.

use std::io;
use std::process::{Child, Command, ExitStatus};
use std::sync::{PoisonError, RwLock};
use std::time::Duration;

use crate::confine::Permit;

/// The process groups that are running now.
static LIVE: std::sync::Mutex<Vec<u32>> = std::sync::Mutex::new(Vec::new());
/// Held for reading while a child starts or ends, and for writing by an interrupt, for good.
static CARRY_ON: RwLock<()> = RwLock::new(());

/// What the kernel enforces on a child, behind the finer limits that its owner applies.
#[derive(Debug, Clone, Copy)]
#[cfg_attr(not(unix), allow(dead_code))]
pub struct Caps {
    /// CPU time, for each process.
    pub cpu: Duration,
    /// Bytes of heap and thread stacks. Some runtimes reserve too much to start under any limit.
    pub memory: Option<u64>,
    /// Whether it may consist of several processes.
    pub may_fork: bool,
}

/// How a child ended, in terms that are the same on every system.
#[cfg_attr(not(unix), allow(dead_code))]
#[derive(Debug, Clone, Copy)]
pub enum Ending {
    /// It exited with this status.
    Status(i32),
    /// The kernel ended it at its limit on CPU time.
    OutOfTime,
    /// A signal that a process brings on itself, as by a bad pointer.
    Signal(&'static str),
    /// A signal that a person or the system sends, as when memory is short.
    Outside(&'static str),
}

/// Starts `command` as the leader of a new group.
pub(super) fn spawn(mut command: Command, caps: Caps, permit: Option<Permit>) -> io::Result<Child> {
    let _carry_on = CARRY_ON.read();
    system::prepare(&mut command, caps);
    permit.map_or(Ok(()), |permit| permit.apply(&mut command))?;
    let child = command.spawn()?;
    live().push(child.id());
    Ok(child)
}

/// Ends the whole group of `child`, and reaps it.
pub(super) fn kill(child: &mut Child) {
    let _carry_on = CARRY_ON.read();
    system::kill_group(child.id());
    live().retain(|&leader| leader != child.id());
    // Both fail only if the child is gone already.
    let _ = child.kill();
    let _ = child.wait();
}

/// Makes Ctrl-C and the like end every running solver before they end this program. Children have
/// groups of their own, so the terminal does not reach them. `last` runs just before the end.
pub fn end_children_on_interrupt(last: fn()) -> io::Result<()> {
    system::on_interrupt(move || {
        // Never released: no thread may take the deaths below for crashes and record them.
        std::mem::forget(CARRY_ON.write());
        live().iter().for_each(|&leader| system::kill_group(leader));
        last();
    })
}

/// How the process with this status ended.
pub fn ending(status: ExitStatus) -> Ending {
    status.code().map_or_else(|| system::signalled(status), Ending::Status)
}

/// Whether the limits on this process leave room for a child to use `bytes` of memory.
pub fn can_allow_memory(bytes: u64) -> bool {
    system::can_allow_memory(bytes)
}

fn live() -> std::sync::MutexGuard<'static, Vec<u32>> {
    LIVE.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(unix)]
mod system {
    use std::os::unix::process::{CommandExt, ExitStatusExt};

    use rustix::process::{
        Pid, Resource, Rlimit, Signal, getrlimit, kill_process_group, setrlimit,
    };
    use signal_hook::consts::{
        SIGHUP, SIGINT, SIGKILL, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2, SIGXCPU,
    };
    use signal_hook::low_level::{emulate_default_handler, signal_name};

    use super::*;
    use crate::process::MAX_FILE_BYTES;

    #[allow(unsafe_code)]
    pub fn prepare(command: &mut Command, caps: Caps) {
        let lower = |resource, soft: u64, hard: u64| {
            let ceiling = getrlimit(resource).maximum.unwrap_or(u64::MAX);
            setrlimit(
                resource,
                Rlimit { current: Some(soft.min(ceiling)), maximum: Some(hard.min(ceiling)) },
            )
        };
        let set_up = move || {
            let seconds = caps.cpu.as_secs().saturating_add(2);
            lower(Resource::Cpu, seconds, seconds.saturating_add(1))?;
            lower(Resource::Core, 0, 0)?;
            if let (Some(bytes), true) = (caps.memory, cfg!(target_os = "linux")) {
                lower(Resource::Data, bytes, bytes)?;
                lower(Resource::Fsize, MAX_FILE_BYTES, MAX_FILE_BYTES)?;
                // Each open pipe holds memory of the kernel's.
                lower(Resource::Nofile, 256, 256)?;
            }
            #[cfg(target_os = "linux")]
            rustix::process::set_parent_process_death_signal(Some(Signal::KILL))?;
            Ok(())
        };
        command.process_group(0);
        // SAFETY: between fork and exec, `set_up` makes only raw system calls. It neither
        // allocates nor takes a lock.
        unsafe { command.pre_exec(set_up) };
    }

    pub fn kill_group(leader: u32) {
        if let Some(leader) = Pid::from_raw(leader as i32) {
            // It fails only if the group is empty already.
            let _ = kill_process_group(leader, Signal::KILL);
        }
    }

    pub fn signalled(status: ExitStatus) -> Ending {
        let name = status.signal().and_then(signal_name).unwrap_or("a signal");
        match status.signal() {
            Some(SIGXCPU) => Ending::OutOfTime,
            Some(SIGKILL | SIGTERM | SIGINT | SIGHUP | SIGQUIT | SIGUSR1 | SIGUSR2) => {
                Ending::Outside(name)
            }
            _ => Ending::Signal(name),
        }
    }

    pub fn can_allow_memory(bytes: u64) -> bool {
        let ceilings = [getrlimit(Resource::Data).maximum, getrlimit(Resource::As).current];
        ceilings.into_iter().flatten().all(|ceiling| ceiling > bytes)
    }

    pub fn on_interrupt(clean_up: impl FnOnce() + Send + 'static) -> io::Result<()> {
        let mut signals = signal_hook::iterator::Signals::new([SIGINT, SIGTERM, SIGHUP])?;
        let wait = move || {
            signals.forever().next().map(|signal| {
                clean_up();
                emulate_default_handler(signal)
            })
        };
        std::thread::Builder::new().spawn(wait).map(drop)
    }
}

/// Without process groups, a child shares our console and hears Ctrl-C itself.
#[cfg(not(unix))]
mod system {
    use super::*;

    pub fn prepare(_: &mut Command, _: Caps) {}

    pub fn kill_group(_: u32) {}

    pub fn signalled(_: ExitStatus) -> Ending {
        Ending::Signal("the system")
    }

    pub fn can_allow_memory(_: u64) -> bool {
        true
    }

    pub fn on_interrupt(_: impl FnOnce()) -> io::Result<()> {
        Ok(())
    }
}
