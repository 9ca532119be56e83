//! Reading a user's file, or standard input, as text.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use anyhow::{Context, anyhow, ensure};

use crate::text;

/// The text of a file, and the name to blame in errors.
pub(crate) struct Document {
    pub name: String,
    pub text: String,
}

/// Reads `path`, or standard input if there is none or it is `-`. Larger input is refused.
pub(crate) fn read(path: Option<&Path>, max_mebibytes: u64) -> anyhow::Result<Document> {
    let path = path.filter(|path| *path != Path::new("-"));
    let name = path.map_or("standard input".into(), |path| path.display().to_string());
    let unreadable = || format!("cannot read {name} (check the path)");
    let source: Box<dyn Read> = match path {
        Some(path) => Box::new(File::open(path).with_context(unreadable)?),
        None => {
            if io::stdin().is_terminal() {
                eprintln!("Reading standard input; end it with Ctrl-D, or name a file instead.");
            }
            Box::new(io::stdin())
        }
    };
    let size = path.and_then(|path| path.metadata().ok()).map_or(0, |file| file.len());
    let (max, too_large) =
        (max_mebibytes << 20, format!("{name} is over the limit of {max_mebibytes} MiB"));
    ensure!(size <= max, too_large);
    let mut bytes = Vec::with_capacity(size as usize);
    source.take(max + 1).read_to_end(&mut bytes).with_context(unreadable)?;
    ensure!(bytes.len() as u64 <= max, too_large);
    let text = text::decode(&bytes);
    // Some spreadsheets end every line with a carriage return alone.
    Ok(Document {
        name,
        text: if text.contains('\n') { text.into_owned() } else { text.replace('\r', "\n") },
    })
}

/// Parses an argument that names a square as `ROW,COL`, with or without brackets.
pub(crate) fn square(text: &str) -> Result<backtrack_core::Cell, &'static str> {
    let pair = text.trim_matches(['(', ')', '[', ']']).split_once(',');
    let square = pair.and_then(|(row, col)| row.trim().parse().ok().zip(col.trim().parse().ok()));
    square.ok_or("write a square as ROW,COL, counted from 0, such as 0,3")
}

impl Document {
    /// An error that names this document, a line counted from 1, and the cause.
    #[allow(dead_code)]
    pub fn error(&self, line: usize, cause: impl Display) -> anyhow::Error {
        anyhow!("{}, line {line}: {cause}", self.name)
    }
}
