//! What a run keeps beside its outputs, so that the next one resumes: the seeds and each result.

use std::fs::{self, File, TryLockError};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use backtrack_grader::{Grader, file};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::fingerprint;

/// The version of the stored files' format, which is not that of the report.
const VERSION: u32 = 1;

/// One run's hold on its output folder.
pub struct Store {
    folder: PathBuf,
    /// Hashed with each key, to hide any file that was not stored here.
    salt: Option<String>,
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
        let open = || File::options().create(true).append(true).open(folder.join("lock"));
        let lock = fs::create_dir_all(&folder).and_then(|()| open());
        let lock = lock.with_context(|| format!("cannot write in {}", out.display()))?;
        match lock.try_lock() {
            Ok(()) => Ok(Self { folder, salt: None, _lock: lock }),
            Err(TryLockError::WouldBlock) => {
                bail!("another run is using {}; give each its own --out", out.display())
            }
            Err(TryLockError::Error(error)) => Err(error).context("cannot lock the results"),
        }
    }

    /// For a store inside a learner's folder: it ignores the seeds and results that were handed in
    /// with it. Those cannot have known the moment at which their folder would be made here.
    pub fn without_handed_in(self) -> Self {
        let made = self.folder.symlink_metadata().and_then(|folder| folder.created());
        let salt = made.map_or_else(|_| fingerprint::of(Grader::fresh_seed()), fingerprint::of);
        Self { salt: Some(salt), ..self }
    }

    /// What is stored under `key`, if anything.
    pub fn get<T: DeserializeOwned>(&self, key: &str) -> Result<Option<T>> {
        let bytes = match fs::read(self.path(key)) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            bytes => bytes?,
        };
        let stored: Versioned<T> = serde_json::from_slice(&bytes)?;
        ensure!(stored.version == VERSION, "its version is {}", stored.version);
        Ok(Some(stored.value))
    }

    /// Stores all of `value` under `key`, or nothing.
    pub fn put(&self, key: &str, value: impl Serialize) -> Result<()> {
        file::replace(&self.path(key), serde_json::to_vec(&Versioned { version: VERSION, value })?)
    }

    /// The file that holds `key`.
    pub fn path(&self, key: &str) -> PathBuf {
        let salted = self.salt.as_ref().map(|salt| fingerprint::of((salt, key)));
        self.folder.join(format!("{}.json", salted.as_deref().unwrap_or(key)))
    }
}
