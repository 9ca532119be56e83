//! The zip that Gradescope builds an autograder from.

use std::io::{Cursor, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::{SETTINGS_FILE, Settings};
use crate::exercise;

/// An autograder that runs `program` under the settings in `config`.
///
/// It grades `exercises`, or else those in the settings, or else all of them. Left to itself,
/// `grade` would count only those that the one learner handed in.
///
/// # Errors
/// If `program` is not for Linux, or the settings or exercises are wrong.
pub fn autograder(program: &Path, config: Option<&Path>, exercises: &[String]) -> Result<Vec<u8>> {
    let read = |path: &Path| {
        std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))
    };
    let program = read(program)?;
    ensure!(
        program.starts_with(b"\x7fELF"),
        "Gradescope runs Linux; give a Linux build with --program"
    );
    let settings = config.map(Settings::read).transpose()?.unwrap_or_default();
    let mut flags = Vec::new();
    for name in if exercises.is_empty() { &settings.exercises } else { exercises } {
        flags.push(format!("--exercise {}", exercise::find(name)?.name));
    }
    if flags.is_empty() {
        flags.extend(exercise::all().iter().map(|one| format!("--exercise {}", one.name)));
    }

    let setup = include_str!("setup.sh").replace("@RUST@", env!("CARGO_PKG_RUST_VERSION"));
    let run = include_str!("run_autograder").replace("@EXERCISES@", &flags.join(" "));
    let files = [
        ("setup.sh", setup.into_bytes(), 0o755),
        ("run_autograder", run.into_bytes(), 0o755),
        ("backtrack", program, 0o755),
        (SETTINGS_FILE, config.map(read).transpose()?.unwrap_or_default(), 0o600),
    ];
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes, mode) in files {
        let options = SimpleFileOptions::default().compression_level(Some(1));
        zip.start_file(name, options.unix_permissions(mode))?;
        zip.write_all(&bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}
