//! `solve string-pattern`.

use std::path::PathBuf;

use anyhow::{bail, ensure};
use backtrack_core::{Budget, GaveUp};
use backtrack_model::picture::{Item, Mark, Picture};
use backtrack_model::text::{self, short_line};
use backtrack_string_pattern::{Split, Wildcard};
use serde::Deserialize;

use crate::solve::{Document, Job, Solve, Style, Want, read, spaced};

const MAX_MEBIBYTES: u64 = 256;

/// Match a wildcard pattern, or cut a text to fit a pattern of letters
#[derive(clap::Args)]
pub struct Arguments {
    /// With --pattern, lines to search. Without it, JSON objects with a "text" and a "pattern", one
    /// a line, each of which gets true or false [default: standard input]
    file: Option<PathBuf>,
    /// `?` is any one character and `*` is any run of them. It must match a whole line or text
    #[arg(long, allow_hyphen_values = true)]
    pattern: Option<String>,
    /// Match this one text, and print true, or false with exit status 1
    #[arg(long, requires = "pattern", conflicts_with = "file", allow_hyphen_values = true)]
    text: Option<String>,
    /// Cut the text into a piece for each letter of the pattern, equal for equal letters
    #[arg(long, requires = "text")]
    bind: bool,
}

impl Solve for Arguments {
    fn solve(self, job: &Job) -> anyhow::Result<()> {
        let document = || read(self.file.as_deref(), MAX_MEBIBYTES);
        match (&self.pattern, &self.text) {
            (Some(pattern), Some(text)) if self.bind => bind(text, pattern, job),
            (Some(pattern), Some(text)) => {
                let matches = Wildcard::new(pattern)?.matches(text);
                if !matches && job.want != Want::Count {
                    job.note_no_solution();
                }
                report(&[matches], job)
            }
            (Some(pattern), None) => search(&Wildcard::new(pattern)?, &document()?, job),
            (None, _) => report(&verdicts(&document()?)?, job),
        }
    }
}

fn bind(text: &str, pattern: &str, job: &Job) -> anyhow::Result<()> {
    let style = Style::<Vec<&str>> {
        line: &|pieces, line| spaced(pieces.iter().map(|piece| format!("{piece:?}")), line),
        json: &|pieces| pieces.as_slice().into(),
        draw: &|pieces| {
            let letters = Item::row(pattern.chars(), |_| Mark::Plain);
            Some(Picture::lists([
                ("pattern", letters),
                ("pieces", Item::row(pieces, |_| Mark::Plain)),
            ]))
        },
    };
    let split = Split::new(text, pattern);
    let mut all = split.all();
    job.answer(
        &style,
        |budget| split.first(budget),
        |budget| all.next_within(budget),
        |budget| split.count(budget),
    )
}

/// Each line that matches is a solution.
fn search(wildcard: &Wildcard, document: &Document, job: &Job) -> anyhow::Result<()> {
    let style = Style::<&str> {
        line: &|found, line| *line += &text::printable(found),
        json: &|&found| found.into(),
        draw: &|_| None,
    };
    let matching = || document.text.lines().filter(|line| wildcard.matches(line));
    let mut all = matching();
    let count = |_: &Budget| Ok::<_, GaveUp>(matching().count());
    job.answer(&style, |_| Ok(matching().next()), |_| Ok(all.next()), count)
}

/// Prints each verdict, or counts those that are true.
fn report(verdicts: &[bool], job: &Job) -> anyhow::Result<()> {
    let limit = job.limit.map_or(usize::MAX, |limit| limit.try_into().unwrap_or(usize::MAX));
    if job.want == Want::Count {
        return job.number(&verdicts.iter().filter(|&&matches| matches).take(limit).count());
    }
    for matches in verdicts.iter().take(limit) {
        job.output.write(&|text| *text += &format!("{matches}\n"))?;
    }
    Ok(())
}

/// Whether each line's text matches its pattern. Other fields are ignored.
fn verdicts(document: &Document) -> anyhow::Result<Vec<bool>> {
    #[derive(Deserialize)]
    struct Line {
        text: String,
        pattern: String,
    }

    let mut verdicts = Vec::new();
    for (number, line) in
        (1..).zip(document.text.lines()).filter(|(_, line)| !line.trim().is_empty())
    {
        let Ok(Line { text, pattern }) = serde_json::from_str(line) else {
            let cause = format!(
                "`{}` is not like {{\"text\": \"ab\", \"pattern\": \"a*\"}}. To search plain lines, give --pattern",
                short_line(line, 60)
            );
            bail!(document.error(number, cause));
        };
        verdicts.push(
            Wildcard::new(&pattern).map_err(|cause| document.error(number, cause))?.matches(&text),
        );
    }
    ensure!(!verdicts.is_empty(), "{} is empty", document.name);
    Ok(verdicts)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solve::testing::document;

    #[test]
    fn each_line_gets_a_verdict_or_is_named() {
        let lines = "{\"pattern\": \"a*\", \"text\": \"a*b\", \"match\": 1}\r\n\r\n{\"text\":\"\",\"pattern\":\"?\"}\r\n";
        assert_eq!(verdicts(&document(lines)).unwrap(), [true, false]);
        let error = verdicts(&document(&format!("{lines}{{\"text\": \"a\"}}"))).unwrap_err();
        assert!(error.to_string().contains("line 4"), "{error}");
    }
}
