//! What a run keeps beside its outputs, so that the next one resumes: the seed and each result.

use std::fs::{self, File, TryLockError};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use serde::{Deserialize, Serialize};

use crate::report::{ExerciseReport, VERSION};
use crate::{Grader, file};

/// One run's hold on its output folder.
pub struct Store {
    folder: PathBuf,
    /// The system releases it however the run ends.
    _lock: File,
}

/// A stored file.
#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    value: T,
}

impl Store {
    pub fn open(out: &Path) -> Result<Self> {
        let folder = out.join(".resume");
        let lock = fs::create_dir_all(&folder).and_then(|()| File::create(folder.join("lock")));
        let lock = lock.with_context(|| format!("cannot write in {}", out.display()))?;
        match lock.try_lock() {
            Ok(()) => Ok(Self { folder, _lock: lock }),
            Err(TryLockError::WouldBlock) => {
                bail!("another run is using {}; give each its own --out", out.display())
            }
            Err(TryLockError::Error(error)) => Err(error).context("cannot lock the results"),
        }
    }

    /// The seed that is `given`, or else the stored one, or else a fresh one. It is stored.
    pub fn seed(&self, given: Option<u64>) -> Result<u64> {
        let path = self.path("seed");
        let stored = || match fs::read(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(Grader::fresh_seed()),
            bytes => {
                let stored: Versioned<u64> = serde_json::from_slice(&bytes?)?;
                ensure!(stored.version == VERSION, "its version is {}", stored.version);
                Ok(stored.value)
            }
        };
        let advice = || format!("cannot read {}; give --seed, as in report.json", path.display());
        let seed = given.map_or_else(stored, Ok).with_context(advice)?;
        self.put("seed", seed)?;
        Ok(seed)
    }

    /// The result stored under `key`. One that cannot be read is simply graded again.
    pub fn result(&self, key: &str) -> Option<ExerciseReport> {
        let stored: Versioned<_> = serde_json::from_slice(&fs::read(self.path(key)).ok()?).ok()?;
        (stored.version == VERSION).then_some(stored.value)
    }

    /// Stores all of `value` under `key`, or nothing.
    pub fn put(&self, key: &str, value: impl Serialize) -> Result<()> {
        file::replace(&self.path(key), serde_json::to_vec(&Versioned { version: VERSION, value })?)
    }

    fn path(&self, key: &str) -> PathBuf {
        self.folder.join(format!("{key}.json"))
    }
}
