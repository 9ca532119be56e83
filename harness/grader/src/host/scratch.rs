//! Private folders in which solvers are built and run.

use std::path::Path;

use tempfile::TempDir;

use crate::error::Error;

/// The solver's files go in this subfolder, so that none has the name of one of ours.
pub const SOURCES: &str = "sources";

/// A new private folder, which is removed when it is dropped.
pub fn folder() -> Result<TempDir, Error> {
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
    let folder = builder.prefix(&prefix()).tempdir();
    folder.map_err(Error::system("make a temporary folder (is TMPDIR writable?)"))
}

/// Removes the folders that this process still holds, when it is about to end without unwinding.
pub fn remove_scratch_folders() {
    for entry in std::fs::read_dir(std::env::temp_dir()).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(&prefix()) {
            let _ = std::fs::remove_dir_all(entry.path());
        }
    }
}

/// Fails unless the disk under `folder` has room for the largest file that a compiler may write.
#[cfg_attr(not(unix), allow(unused_variables))]
pub fn require_room(folder: &Path) -> Result<(), Error> {
    #[cfg(unix)]
    if let Ok(disk) = rustix::fs::statvfs(folder)
        && disk.f_bavail.saturating_mul(disk.f_frsize) < backtrack_sandbox::process::MAX_FILE_BYTES
    {
        return Err(Error::system("compile in TMPDIR")(std::io::ErrorKind::StorageFull.into()));
    }
    Ok(())
}

fn prefix() -> String {
    format!("backtrack-scratch-{}-", std::process::id())
}
