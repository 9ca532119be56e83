//! Reading a user's file, or standard input, as text.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use anyhow::{Context, anyhow, ensure};

/// The bytes read at a time. Reusing a small buffer is faster than touching fresh memory.
const PIECE: usize = 16 << 10;

/// The text of a file, and the name to blame in errors.
pub(crate) struct Document {
    pub name: String,
    pub text: String,
}

/// A file or standard input that is open for reading.
pub(crate) struct InputFile {
    /// What to blame in errors.
    pub name: String,
    bytes: Box<dyn Read>,
    max_mebibytes: u64,
}

/// Reads all of an [`InputFile`].
pub(crate) fn read(path: Option<&Path>, max_mebibytes: u64) -> anyhow::Result<Document> {
    let source = InputFile::open(path, max_mebibytes)?;
    let mut document = Document { name: source.name.clone(), text: String::new() };
    source.for_each_piece(&mut |piece| {
        document.text += piece;
        Ok(())
    })?;
    // Some spreadsheets end every line with a carriage return alone.
    if !document.text.contains('\n') {
        document.text = document.text.replace('\r', "\n");
    }
    Ok(document)
}

impl InputFile {
    /// Opens `path`, or standard input if there is none or it is `-`. Larger input is refused.
    pub fn open(path: Option<&Path>, max_mebibytes: u64) -> anyhow::Result<Self> {
        let path = path.filter(|path| *path != Path::new("-"));
        let name = path.map_or("standard input".into(), |path| path.display().to_string());
        let bytes: Box<dyn Read> = match path {
            Some(path) => Box::new(File::open(path).with_context(|| unreadable(&name))?),
            None => {
                if io::stdin().is_terminal() {
                    eprintln!(
                        "Reading standard input; end it with Ctrl-D, or name a file instead."
                    );
                }
                Box::new(io::stdin())
            }
        };
        let source = Self { name, bytes, max_mebibytes };
        source.allow(path.and_then(|path| path.metadata().ok()).map_or(0, |file| file.len()))?;
        Ok(source)
    }

    /// Hands over the text a little at a time. A byte-order mark chooses the encoding, which is
    /// otherwise UTF-8.
    pub fn for_each_piece(
        mut self,
        take: &mut dyn FnMut(&str) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        let mut decoder = encoding_rs::UTF_8.new_decoder();
        let (mut bytes, mut piece, mut size) = (vec![0; PIECE], String::new(), 0);
        loop {
            let length = self.bytes.read(&mut bytes).with_context(|| unreadable(&self.name))?;
            size += length as u64;
            self.allow(size)?;
            piece.clear();
            piece.reserve(decoder.max_utf8_buffer_length(length).expect("a piece is small"));
            // With that much room, the decoder takes every byte.
            let _ = decoder.decode_to_string(&bytes[..length], &mut piece, length == 0);
            take(&piece)?;
            if length == 0 {
                return Ok(());
            }
        }
    }

    fn allow(&self, size: u64) -> anyhow::Result<()> {
        let Self { name, max_mebibytes: max, .. } = self;
        ensure!(size <= max << 20, "{name} is over the limit of {max} MiB");
        Ok(())
    }
}

fn unreadable(name: &str) -> String {
    format!("cannot read {name} (check the path)")
}

/// Parses an argument that names a square as `ROW,COL`, with or without brackets.
pub(crate) fn square(text: &str) -> Result<backtrack_core::Cell, &'static str> {
    let pair = text.trim_matches(['(', ')', '[', ']']).split_once(',');
    let square = pair.and_then(|(row, col)| row.trim().parse().ok().zip(col.trim().parse().ok()));
    square.ok_or("write a square as ROW,COL, counted from 0, such as 0,3")
}

impl Document {
    /// An error that names this document, a line counted from 1, and the cause.
    pub fn error(&self, line: usize, cause: impl Display) -> anyhow::Error {
        anyhow!("{}, line {line}: {cause}", self.name)
    }
}
