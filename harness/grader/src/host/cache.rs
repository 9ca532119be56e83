//! What is worth keeping between runs. All of it can be made again, so it is safe to delete.
//!
//! An entry is written in one step and ends with a checksum. A damaged one counts as absent, and
//! is replaced.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs};

use etcetera::BaseStrategy;

use crate::file;

/// How long the place of a tool is trusted. After `rustup default`, the change is seen this late.
const FRESH_FOR: Duration = Duration::from_secs(300);

/// The place in the user's cache for the `kind` of thing that depends on `key`.
pub fn path(kind: &str, key: impl Hash) -> Option<PathBuf> {
    let mut hasher = DefaultHasher::new();
    key.hash(&mut hasher);
    let cache = etcetera::choose_base_strategy().ok()?.cache_dir().join("backtrack");
    cache.is_absolute().then(|| cache.join(format!("{kind}-{:016x}", hasher.finish())))
}

/// What was written at `entry`, if it is whole.
pub fn read(entry: &Path) -> Option<Vec<u8>> {
    let mut bytes = entry.is_file().then(|| fs::read(entry).ok())??;
    let sum = bytes.split_off(bytes.len().checked_sub(4)?);
    (sum == checksum(entry, &bytes)).then_some(bytes)
}

/// Keeps `bytes` at `entry` if it can, in place of whatever is in the way.
pub fn write(entry: &Path, bytes: &[u8]) {
    if entry.is_dir() {
        let _ = fs::remove_dir_all(entry);
    }
    if let Some(folder) = entry.parent().filter(|folder| folder.is_file()) {
        let _ = fs::remove_file(folder);
    }
    let _ = file::replace(entry, [bytes, &checksum(entry, bytes)].concat());
}

/// The paths that `ask` gives for `tool`, one a line, or those that it gave a moment ago. Asking a
/// shim takes a tenth of a whole check.
pub fn places<E>(tool: &str, ask: impl FnOnce() -> Result<String, E>) -> Result<String, E> {
    let choice =
        ["PATH", "RUSTUP_HOME", "RUSTUP_TOOLCHAIN", "PYENV_ROOT", "PYENV_VERSION"].map(env::var_os);
    let Some(note) = path(tool, choice) else { return ask() };
    let age = fs::metadata(&note).ok().and_then(|note| note.modified().ok()?.elapsed().ok());
    let recent = age.filter(|&age| age < FRESH_FOR).and_then(|_| read(&note));
    let still_there =
        |places: &String| places.split('\n').all(|place| fs::exists(place).unwrap_or(false));
    match recent.and_then(|bytes| String::from_utf8(bytes).ok()).filter(still_there) {
        Some(places) => Ok(places),
        None => ask().inspect(|places| write(&note, places.as_bytes())),
    }
}

/// It covers the entry's path, so that no entry passes for another.
fn checksum(entry: &Path, bytes: &[u8]) -> [u8; 4] {
    let mut sum = flate2::Crc::new();
    sum.update(entry.as_os_str().as_encoded_bytes());
    sum.update(bytes);
    sum.sum().to_le_bytes()
}
