//! What is worth keeping between runs. All of it can be made again, so it is safe to delete.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;
use std::time::Duration;
use std::{env, fs};

use crate::file;

/// How long the place of a tool is trusted. After `rustup default`, the change is seen this late.
const FRESH_FOR: Duration = Duration::from_secs(300);

/// The place in the user's cache for the `kind` of thing that depends on `key`.
pub(super) fn path(kind: &str, key: impl Hash) -> Option<PathBuf> {
    let mut hasher = DefaultHasher::new();
    key.hash(&mut hasher);
    let chosen = env::var_os("XDG_CACHE_HOME").map(PathBuf::from).filter(|path| path.is_absolute());
    let cache = chosen.or_else(|| Some(env::home_dir()?.join(".cache")))?;
    Some(cache.join("backtrack").join(format!("{kind}-{:016x}", hasher.finish())))
}

/// The paths that `ask` gives for `tool`, one a line, or those that it gave a moment ago. Asking a
/// shim takes a tenth of a whole check.
pub(super) fn places<E>(tool: &str, ask: impl FnOnce() -> Result<String, E>) -> Result<String, E> {
    let choice = ["PATH", "RUSTUP_TOOLCHAIN", "PYENV_VERSION"].map(env::var_os);
    let Some(note) = path(tool, choice) else { return ask() };
    let age = fs::metadata(&note).ok().and_then(|note| note.modified().ok()?.elapsed().ok());
    let recent = age.filter(|&age| age < FRESH_FOR).and_then(|_| fs::read_to_string(&note).ok());
    let still_there =
        |places: &String| places.split('\n').all(|place| fs::exists(place).unwrap_or(false));
    match recent.filter(still_there) {
        Some(places) => Ok(places),
        None => ask().inspect(|places| drop(file::replace(&note, places))),
    }
}
