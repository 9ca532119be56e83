//! Keeping what a solver does to itself from looking like the work of anything else.
//!
//! A solver that is killed from outside is run again, so it must not be able to fake that. If it
//! signals itself it dies of `SIGSYS` instead. If it sets a limit, which could make the kernel kill
//! it, the call succeeds and changes nothing; right code often asks for a larger stack like that.

use std::collections::BTreeMap;
use std::io;
use std::os::unix::process::CommandExt;
use std::process::Command;

use seccompiler::SeccompCmpArgLen::{Dword, Qword};
use seccompiler::SeccompCmpOp::{Eq, Ne};
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCondition, SeccompFilter, SeccompRule,
};

use super::syscalls::{self, OWN_GROUP, OWN_PID};

/// Installs both filters just before `command` starts. Unless they are `required`, a host without
/// seccomp goes without them.
#[allow(unsafe_code)]
pub fn filter(command: &mut Command, required: bool) -> io::Result<()> {
    let mut programs = match programs() {
        Err(_) if !required => return Ok(()),
        programs => programs.map_err(io::Error::other)?,
    };
    let install = move || match programs.iter_mut().try_for_each(syscalls::install) {
        Err(_) if !required => Ok(()),
        installed => installed,
    };
    // SAFETY: between fork and exec `install` allocates nothing and takes no lock.
    unsafe { command.pre_exec(install) };
    Ok(())
}

fn programs() -> Result<[BpfProgram; 2], BackendError> {
    // Signal 0 only asks for permission, and `abort` is known for the solver's own as it is.
    let signal = |at: u8, target: Option<u32>| {
        let is_not = |signal: i32| SeccompCondition::new(at, Dword, Ne, signal as u64);
        let target = target.map(|target| SeccompCondition::new(0, Dword, Eq, target.into()));
        let conditions = [is_not(0), is_not(libc::SIGABRT)].into_iter().chain(target);
        SeccompRule::new(conditions.collect::<Result<_, _>>()?)
    };
    let own = Some(OWN_PID);
    let signals = BTreeMap::from([
        (libc::SYS_kill, vec![signal(1, own)?, signal(1, Some(OWN_GROUP))?, signal(1, Some(0))?]),
        (libc::SYS_tkill, vec![signal(1, None)?]),
        (libc::SYS_tgkill, vec![signal(2, own)?]),
        (libc::SYS_rt_sigqueueinfo, vec![signal(1, own)?]),
        (libc::SYS_rt_tgsigqueueinfo, vec![signal(2, own)?]),
        (libc::SYS_pidfd_send_signal, vec![signal(1, None)?]),
    ]);
    let new_limit = SeccompRule::new(vec![SeccompCondition::new(2, Qword, Ne, 0)?])?;
    let limits = BTreeMap::from([(libc::SYS_prlimit64, vec![new_limit])]);

    let program = |calls, action| {
        let processor = std::env::consts::ARCH.try_into()?;
        SeccompFilter::new(calls, SeccompAction::Allow, action, processor)?.try_into()
    };
    Ok([program(signals, SeccompAction::KillProcess)?, program(limits, SeccompAction::Errno(0))?])
}
