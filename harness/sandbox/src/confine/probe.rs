//! Trying confinement on a real child, since a kernel can accept a rule and not enforce it.

use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Command, Stdio};
use std::{fs, io};

use super::{Confinement, Permit, Role};

const TRIES: usize = 8;

/// Whether a solver at `level` can open its own file and cannot open a canary.
pub fn holds(level: Confinement) -> io::Result<bool> {
    let scratch = tempfile::tempdir()?;
    let own = scratch.path().join("own");
    fs::write(&own, "")?;
    let canary = tempfile::NamedTempFile::new()?;
    let opens = |file| match can_open(level, scratch.path(), file) {
        Err(error) if error.kind() == io::ErrorKind::Interrupted => Err(error),
        opened => Ok(opened.ok()),
    };
    Ok(opens(&own)? == Some(true) && opens(canary.path())? == Some(false))
}

/// Whether a shell, confined as a solver, can open `path`.
pub fn can_open(level: Confinement, scratch: &Path, path: &Path) -> io::Result<bool> {
    const SHELL: &str = "/bin/sh";
    let mut command = Command::new(SHELL);
    // A folder that another user may enter but not list still gives up the names that they guess.
    let or_enter = if level == Confinement::OtherUser { r#" || test -e "$0/.""# } else { "" };
    command.args(["-c", &format!(r#"true < "$0"{or_enter}"#)]).arg(path);
    command.env_clear().stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    Permit { confinement: level, role: Role::Solver, scratch, tools: vec![SHELL.into()] }
        .apply(&mut command)?;
    // A shell that was killed has shown nothing.
    for _ in 0..TRIES {
        let status = command.status()?;
        if !matches!(
            status.signal(),
            Some(libc::SIGKILL | libc::SIGTERM | libc::SIGINT | libc::SIGHUP)
        ) {
            return Ok(status.success());
        }
    }
    let why = "the shell that tests confinement keeps being killed. Run this again";
    Err(io::Error::new(io::ErrorKind::Interrupted, why))
}
