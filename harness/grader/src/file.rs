//! Writing a file so that a kill or a full disk leaves either the old one or the new one.

use std::path::Path;
use std::{fs, io};

use anyhow::{Context, Result};

/// Writes a file in one step, in place of any that is there.
pub fn replace(path: &Path, bytes: impl AsRef<[u8]>) -> Result<()> {
    let outcome = staged(path, bytes.as_ref()).and_then(|file| Ok(file.persist(path)?));
    outcome.map(drop).with_context(|| format!("cannot write {}", path.display()))
}

/// A hidden file beside `path` that holds `bytes`, safely on the disk.
pub fn staged(path: &Path, bytes: &[u8]) -> io::Result<tempfile::NamedTempFile> {
    let folder = path.parent().unwrap_or(Path::new(""));
    fs::create_dir_all(folder)?;
    let mut file = tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
    io::Write::write_all(&mut file, bytes)?;
    file.as_file().sync_all()?;
    Ok(file)
}
