//! Which files a child can reach.

use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::fs::{MetadataExt, lchown};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;
use std::sync::atomic::{AtomicU32, Ordering};
use std::{fs, io};

use landlock::{
    ABI, Access, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetError,
    path_beneath_rules,
};

use super::{Permit, Role};

/// What any program needs to start. All of `/usr` would expose `/usr/src/app` in a container.
const LIBRARIES: &[&str] = &[
    "/lib",
    "/lib64",
    "/usr/lib",
    "/usr/lib64",
    "/usr/local/lib",
    "/nix/store",
    "/home/linuxbrew/.linuxbrew",
    "/etc/ld.so.cache",
    "/dev/null",
    "/dev/urandom",
];

/// Where `cc` and its helpers are.
const LINKER: &[&str] = &["/bin", "/usr/bin", "/usr/libexec/gcc", "/usr/local/bin"];

/// User ids that systems leave unassigned, and that a container with 65,536 ids still has.
const SPARE_USERS: std::ops::Range<u32> = 60_600..61_100;

/// Whether the kernel accepts a set of rules.
pub fn has_landlock() -> bool {
    let rules = Ruleset::default().handle_access(AccessFs::ReadFile).and_then(Ruleset::create);
    rules.is_ok_and(|rules| Option::<OwnedFd>::from(rules).is_some())
}

/// Lets the child reach only the system's libraries and what `permit` names.
#[allow(unsafe_code)]
pub fn landlock(command: &mut Command, permit: &Permit) -> io::Result<()> {
    let rules = rules(permit).map_err(io::Error::other)?;
    let rules = rules.ok_or_else(|| io::Error::other("this kernel has no Landlock"))?;
    // SAFETY: between fork and exec the closure only makes two system calls, which take no
    // pointers. It owns the descriptor that it passes.
    unsafe {
        command.pre_exec(move || {
            if libc::prctl(libc::PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0
                || libc::syscall(libc::SYS_landlock_restrict_self, rules.as_raw_fd(), 0) != 0
            {
                return Err(io::Error::last_os_error());
            }
            Ok(())
        });
    }
    Ok(())
}

/// Runs the child as the owner of `scratch`, which is first given to a user of its own, so that
/// two learners who are graded at once cannot read each other. Only root can do this.
pub fn change_user(command: &mut Command, scratch: &Path) -> io::Result<()> {
    static TAKEN: AtomicU32 = AtomicU32::new(0);
    let mut user = fs::metadata(scratch)?.uid();
    if !SPARE_USERS.contains(&user) {
        let turn = TAKEN.fetch_add(1, Ordering::Relaxed).wrapping_add(std::process::id());
        user = SPARE_USERS.start + turn % (SPARE_USERS.end - SPARE_USERS.start);
    }
    give(scratch, user)?;
    command.uid(user).gid(user);
    Ok(())
}

fn rules(permit: &Permit) -> Result<Option<OwnedFd>, RulesetError> {
    // An older kernel enforces the rights that it knows, and the filter denies a solver the rest.
    let (read, all) = (AccessFs::from_read(ABI::V5), AccessFs::from_all(ABI::V5));
    let rules = Ruleset::default()
        .handle_access(all)?
        .create()?
        .add_rules(path_beneath_rules(LIBRARIES, read))?
        .add_rules(path_beneath_rules(&permit.tools, read))?;
    let rules = match permit.role {
        Role::Solver => rules.add_rules(path_beneath_rules([permit.scratch], read))?,
        Role::Compiler => rules
            .add_rules(path_beneath_rules(LINKER, read))?
            .add_rules(path_beneath_rules([permit.scratch, Path::new("/dev/null")], all))?,
    };
    Ok(rules.into())
}

fn give(path: &Path, user: u32) -> io::Result<()> {
    if fs::symlink_metadata(path)?.is_dir() {
        for entry in fs::read_dir(path)? {
            give(&entry?.path(), user)?;
        }
    }
    lchown(path, Some(user), Some(user))
}
