//! Building a Rust solver with probes in it, and leaving out those that do not compile.

use std::path::{Path, PathBuf};

use serde::Deserialize;

use super::calls::Calls;
use super::compiler::{CompileFailure, Compiler, PREFACE, SOLUTION};
use super::probed_file::ProbedFile;
use crate::error::Error;
use crate::host::scratch::SOURCES;
use crate::language::Language;
use crate::language::probing::Probe;

/// The compiler finds errors of names, of types and of borrowing in turn.
const MAX_TRIES: usize = 8;
/// The compiler tells of only one of these at a time: a type that cannot be inferred, and a move.
const TOLD_SINGLY: [&str; 5] = ["E0282", "E0283", "E0284", "E0790", "E0382"];

/// One of the compiler's messages.
#[derive(Deserialize)]
struct Message {
    level: String,
    code: Option<ErrorCode>,
    rendered: String,
    spans: Vec<Place>,
}

#[derive(Deserialize)]
struct ErrorCode {
    code: String,
}

#[derive(Deserialize)]
struct Place {
    file_name: PathBuf,
    byte_start: usize,
    is_primary: bool,
    expansion: Option<Box<Expansion>>,
}

#[derive(Deserialize)]
struct Expansion {
    span: Place,
}

/// Also says whether any function was left without probes.
pub(super) fn compile(
    compiler: Compiler,
    probe: Probe,
    calls: &mut Calls,
) -> Result<(Option<CompileFailure>, bool), Error> {
    let original = compiler.source;
    let mut files = Vec::new();
    for (name, text) in &original.files {
        match probe {
            _ if *name == original.root => files.push((name, ProbedFile::new(text, probe))),
            Probe::Switches(_) if Language::of(name) == Some(Language::Rust) => {
                files.push((name, ProbedFile::new(text, Probe::Switches(&[]))));
            }
            _ => {}
        }
    }
    let has_type = original.files.values().any(|text| text.contains("struct Solution"));
    let supplied =
        if has_type || !original.root_text().contains("impl Solution") { "" } else { SOLUTION };
    let level = if matches!(probe, Probe::Edited(_)) { "-Copt-level=1" } else { "-Copt-level=0" };

    let (mut source, mut complaint) = (original.clone(), String::new());
    for _ in 0..MAX_TRIES {
        source
            .files
            .extend(files.iter_mut().map(|(name, file)| (name.to_path_buf(), file.write())));
        source.write_to(&compiler.folder.join(SOURCES))?;
        let flags = [level, "--error-format=json", "--json=diagnostic-short"];
        let said =
            match (Compiler { source: &source, supplied, ..compiler }).link_with(calls, &flags)? {
                Some(CompileFailure::Rejected(said)) => said,
                other => return Ok((other, files.iter().any(|(_, file)| file.has_unseen_calls()))),
            };
        let messages = said.lines().filter_map(|line| serde_json::from_str::<Message>(line).ok());
        let errors = Vec::from_iter(messages.filter(|message| message.level == "error"));
        complaint = errors.iter().map(|error| &*error.rendered).collect();
        let mut is_mended = calls.mend(&complaint);
        for mut error in errors.into_iter().filter(|_| !matches!(probe, Probe::Edited(_))) {
            error.spans.sort_by_key(|place| !place.is_primary);
            let is_sweeping =
                error.code.as_ref().is_some_and(|one| TOLD_SINGLY.contains(&&*one.code));
            for (name, file) in &mut files {
                let shift = if **name == original.root { PREFACE.len() } else { 0 };
                let places =
                    error.spans.iter().filter_map(|place| place.in_file(name)?.checked_sub(shift));
                is_mended |= file.leave_out(&Vec::from_iter(places), is_sweeping);
            }
        }
        if !is_mended && !files.iter_mut().any(|(_, file)| file.leave_out_values()) {
            break;
        }
    }
    Ok((Some(CompileFailure::Rejected(complaint)), true))
}

impl Place {
    /// Its byte in the file with this `name`, or that of the macro call that it came from.
    fn in_file(&self, name: &Path) -> Option<usize> {
        let called_from = || self.expansion.as_ref()?.span.in_file(name);
        (self.file_name == name).then_some(self.byte_start).or_else(called_from)
    }
}
