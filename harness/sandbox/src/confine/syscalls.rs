//! Which system calls a child can make.
//!
//! Any other fails with "not implemented". The C library then falls back from `clone3`, whose
//! arguments a filter cannot see, to `clone`, whose arguments it can.

use std::collections::BTreeMap;
use std::io;
use std::os::unix::process::CommandExt;
use std::process::Command;

use libc::*;
use seccompiler::SeccompCmpOp::{self, Eq, Lt, MaskedEq};
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCondition, SeccompFilter,
    SeccompRule,
};

use super::Role;

/// Calls that touch only the caller, or files that it was allowed to open.
#[rustfmt::skip]
const HARMLESS: &[c_long] = &[
    SYS_read, SYS_readv, SYS_pread64, SYS_write, SYS_writev, SYS_lseek, SYS_close, SYS_dup,
    SYS_dup3, SYS_pipe2, SYS_ppoll, SYS_pselect6, SYS_fstat, SYS_newfstatat, SYS_statx,
    SYS_getdents64, SYS_readlinkat, SYS_faccessat, SYS_faccessat2, SYS_getcwd, SYS_chdir,
    SYS_brk, SYS_munmap, SYS_mremap, SYS_mprotect,
    SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_sigaltstack, SYS_restart_syscall,
    SYS_futex, SYS_set_robust_list, SYS_set_tid_address, SYS_rseq, SYS_sched_yield,
    SYS_sched_getaffinity,
    SYS_clock_gettime, SYS_clock_getres, SYS_gettimeofday, SYS_nanosleep, SYS_clock_nanosleep,
    SYS_getpid, SYS_gettid, SYS_getuid, SYS_geteuid, SYS_getgid, SYS_getegid, SYS_getrusage,
    SYS_getppid, SYS_getrandom, SYS_uname, SYS_sysinfo, SYS_times,
    SYS_execve, SYS_exit, SYS_exit_group,
];

/// What `rustc` and the linker need as well. Nothing here leaves the process group.
#[rustfmt::skip]
const COMPILING: &[c_long] = &[
    SYS_clone, SYS_wait4, SYS_waitid, SYS_socketpair, SYS_recvfrom, SYS_mmap,
    SYS_openat, SYS_pwrite64, SYS_ftruncate, SYS_fallocate, SYS_mkdirat, SYS_unlinkat,
    SYS_renameat2, SYS_linkat, SYS_fchmod, SYS_umask, SYS_fstatfs,
    #[cfg(target_arch = "x86_64")] SYS_renameat,
    #[cfg(target_arch = "aarch64")] 38, // renameat, which the libc crate does not name here
];

/// Older forms of the calls above, which only x86-64 has.
#[cfg(target_arch = "x86_64")]
const OLDER: [&[c_long]; 2] = [
    &[SYS_arch_prctl, SYS_access, SYS_stat, SYS_lstat, SYS_readlink, SYS_dup2, SYS_poll],
    &[SYS_vfork, SYS_fork, SYS_pipe, SYS_open, SYS_mkdir, SYS_rmdir, SYS_unlink, SYS_rename],
];
#[cfg(not(target_arch = "x86_64"))]
const OLDER: [&[c_long]; 2] = [&[], &[]];

/// Stand for the child's process id and its negative, which are not known until it exists.
pub const OWN_PID: u32 = 0x7fff_fffe;
pub const OWN_GROUP: u32 = 0x7fff_fffd;

/// Installs the allow-list of `role` just before `command` starts.
#[allow(unsafe_code)]
pub fn filter(command: &mut Command, role: Role) -> io::Result<()> {
    let mut program = program(role).map_err(io::Error::other)?;
    // SAFETY: between fork and exec the closure allocates nothing and takes no lock. It edits
    // its own copy of the program, and makes system calls.
    unsafe {
        command.pre_exec(move || {
            // Descriptors that the grader itself inherited stop here.
            syscall(SYS_close_range, 3, c_uint::MAX, CLOSE_RANGE_CLOEXEC);
            install(&mut program)
        });
    }
    Ok(())
}

/// Applies `program` to this process. It allocates nothing and takes no lock.
pub fn install(program: &mut BpfProgram) -> io::Result<()> {
    for step in program.iter_mut() {
        step.k = match step.k {
            OWN_PID => std::process::id(),
            OWN_GROUP => std::process::id().wrapping_neg(),
            other => other,
        };
    }
    seccompiler::apply_filter(program).map_err(|_| io::Error::last_os_error())
}

#[allow(clippy::unnecessary_cast, reason = "the C libraries give these constants other types")]
fn program(role: Role) -> Result<BpfProgram, BackendError> {
    let when = |argument: u8, test: SeccompCmpOp, value: u64| {
        let condition = SeccompCondition::new(argument, SeccompCmpArgLen::Dword, test, value)?;
        SeccompRule::new(vec![condition])
    };
    let one_of = |argument: u8, values: &[u64]| -> Result<Vec<_>, _> {
        values.iter().map(|&value| when(argument, Eq, value)).collect()
    };
    let without = |argument: u8, flags: c_int| when(argument, MaskedEq(flags as u64), 0);
    let writing = O_ACCMODE | O_CREAT | O_TRUNC;
    // Not `F_SETOWN`, with which a pipe signals any process.
    let controls = [F_GETFD, F_SETFD, F_GETFL, F_SETFL, F_DUPFD, F_DUPFD_CLOEXEC];
    let no_new_limit = SeccompCondition::new(2, SeccompCmpArgLen::Qword, Eq, 0)?;

    let mut allowed = BTreeMap::from([
        (SYS_clone, vec![when(0, MaskedEq(CLONE_THREAD as u64), CLONE_THREAD as u64)?]),
        (SYS_tgkill, one_of(0, &[OWN_PID.into()])?),
        (SYS_openat, vec![without(2, writing)?]),
        #[cfg(target_arch = "x86_64")]
        (SYS_open, vec![without(1, writing)?]),
        // The memory limit counts neither shared mappings nor stacks.
        (SYS_mmap, vec![without(3, MAP_SHARED | MAP_GROWSDOWN)?]),
        (SYS_madvise, vec![when(2, Lt, MADV_HWPOISON as u64)?]),
        (SYS_fcntl, one_of(1, &controls.map(|control| control as u64))?),
        (SYS_ioctl, one_of(1, &[TCGETS as u64, FIOCLEX as u64, FIONBIO as u64])?),
        (SYS_prctl, one_of(0, &[PR_SET_NAME as u64])?),
        (SYS_prlimit64, vec![SeccompRule::new(vec![no_new_limit])?]),
    ]);
    if role == Role::Solver {
        // `own_acts` answers those that would change a limit.
        allowed.insert(SYS_prlimit64, Vec::new());
    }
    let always: &[&[c_long]] = match role {
        Role::Solver => &[HARMLESS, OLDER[0]],
        Role::Compiler => &[HARMLESS, OLDER[0], COMPILING, OLDER[1]],
    };
    allowed.extend(always.concat().into_iter().map(|call| (call, Vec::new())));

    let refuse = SeccompAction::Errno(ENOSYS as u32);
    let processor = std::env::consts::ARCH.try_into()?;
    SeccompFilter::new(allowed, refuse, SeccompAction::Allow, processor)?.try_into()
}
