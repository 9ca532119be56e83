//! The zip that Gradescope builds an autograder from.

use std::io::{Cursor, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use backtrack_grader::file;
use backtrack_model::exercise::Catalog;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::settings::{SETTINGS_FILE, Settings};

/// The script that Gradescope runs for each submission.
const RUN_FILE: &str = "run_autograder";

/// Writes at `out` an autograder that runs `program` under the settings in `config`. It grades
/// `exercises`, or else those in the settings.
///
/// # Errors
/// If `program` is not for Linux, the settings are wrong, no exercise is named, or `out` is some
/// other file.
pub fn write_autograder(
    catalog: Catalog,
    out: &Path,
    program: &Path,
    config: Option<&Path>,
    exercises: &[String],
) -> Result<()> {
    ensure!(
        std::fs::metadata(out).map_or(true, |file| file.len() == 0) || is_autograder(out),
        "{} exists, and is not an autograder. Give --out another name",
        out.display()
    );
    let read = |path: &Path| {
        std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))
    };
    let program = read(program)?;
    ensure!(
        program.starts_with(b"\x7fELF"),
        "Gradescope runs Linux; give a Linux build with --program"
    );
    let settings =
        config.map(|path| Settings::read(catalog, path)).transpose()?.unwrap_or_default();
    let mut flags = Vec::new();
    for name in if exercises.is_empty() { &settings.exercises } else { exercises } {
        flags.push(format!("--exercise {}", catalog.find(name)?.name));
    }
    ensure!(
        !flags.is_empty(),
        "give --exercise for each exercise that counts, or list `exercises` in {SETTINGS_FILE}. \
         Gradescope grades each learner alone, so there is no class to tell them from"
    );

    let setup = include_str!("setup.sh").replace("@RUST@", env!("CARGO_PKG_RUST_VERSION"));
    let run = include_str!("run_autograder").replace("@EXERCISES@", &flags.join(" "));
    let files = [
        ("setup.sh", setup.into_bytes(), 0o755),
        (RUN_FILE, run.into_bytes(), 0o755),
        ("backtrack", program, 0o755),
        (SETTINGS_FILE, config.map(read).transpose()?.unwrap_or_default(), 0o600),
    ];
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes, mode) in files {
        let options = SimpleFileOptions::default().compression_level(Some(1));
        zip.start_file(name, options.unix_permissions(mode))?;
        zip.write_all(&bytes)?;
    }
    file::replace(out, zip.finish()?.into_inner())
}

fn is_autograder(path: &Path) -> bool {
    let zip = std::fs::File::open(path).ok().and_then(|file| ZipArchive::new(file).ok());
    zip.is_some_and(|zip| zip.index_for_name(RUN_FILE).is_some())
}
