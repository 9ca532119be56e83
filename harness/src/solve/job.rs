//! What the user asked for, and the ways in which a problem hands over its answers.

use std::fmt::{Display, Write};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use backtrack_core::{Budget, Cell, GaveUp};
use backtrack_model::picture::Picture;
use serde_json::Value;

use super::output::{Audience, Output};

/// How many solutions are wanted.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Want {
    One,
    All,
    Count,
}

/// How one kind of solution is shown to each audience.
pub(crate) struct Style<'a, T> {
    /// Appends its one plain line, without the line break. Users' own names must be made printable.
    pub line: &'a dyn Fn(&T, &mut String),
    pub json: &'a dyn Fn(&T) -> Value,
    /// What a terminal shows above the line, unless it would be too large to help.
    pub draw: &'a dyn Fn(&T) -> Option<Picture>,
}

/// One run of `solve`. Let [`GaveUp`] leave it by `?`, and it is reported for what it is.
pub(crate) struct Job<'a> {
    pub want: Want,
    /// The most solutions to list or count.
    pub limit: Option<u64>,
    /// Carries `--timeout`, and feeds the progress line.
    pub budget: &'a Budget,
    pub output: &'a Output,
    /// Whether some puzzle was found to have no solution.
    pub(super) no_solution: AtomicBool,
}

impl Job<'_> {
    /// Does whichever of the three is wanted. `next` yields each solution in turn.
    pub fn answer<T, N: Display>(
        &self,
        style: &Style<T>,
        first: impl FnOnce(&Budget) -> Result<Option<T>, GaveUp>,
        mut next: impl FnMut(&Budget) -> Result<Option<T>, GaveUp>,
        count: impl FnOnce(&Budget) -> Result<N, GaveUp>,
    ) -> anyhow::Result<()> {
        match (self.want, self.limit) {
            (Want::One, _) => self.one(style, first(self.budget)?),
            (Want::All, _) => self.all(style, &mut next),
            (Want::Count, None) => self.number(&count(self.budget)?),
            (Want::Count, Some(limit)) => {
                let mut found = 0;
                while found < limit && next(self.budget)?.is_some() {
                    found += 1;
                }
                self.number(&found)
            }
        }
    }

    /// Prints a solution, or that there is none.
    pub fn one<T>(&self, style: &Style<T>, solution: Option<T>) -> anyhow::Result<()> {
        let Some(solution) = solution else { return self.none() };
        Ok(self.output.write(&|text| match self.output.audience {
            Audience::Json => *text += &format!("{}\n", (style.json)(&solution)),
            Audience::Terminal | Audience::Pipe => {
                let picture =
                    (self.output.audience == Audience::Terminal).then(|| (style.draw)(&solution));
                if let Some(picture) = picture.flatten() {
                    *text += &format!("\n{picture}\n");
                }
                (style.line)(&solution, text);
                text.push('\n');
            }
        })?)
    }

    /// Prints each solution as `next` yields it, up to the limit.
    pub fn all<T>(
        &self,
        style: &Style<T>,
        next: &mut dyn FnMut(&Budget) -> Result<Option<T>, GaveUp>,
    ) -> anyhow::Result<()> {
        for listed in 0..self.limit.unwrap_or(u64::MAX) {
            match next(self.budget)? {
                None if listed > 0 => break,
                None => return self.none(),
                solution => self.one(style, solution)?,
            }
        }
        Ok(())
    }

    /// Prints a count or another whole number, as digits for every audience.
    pub fn number(&self, number: &dyn Display) -> anyhow::Result<()> {
        Ok(self.output.write(&|text| *text += &format!("{number}\n"))?)
    }

    /// Prints a count that is already known, up to the limit.
    pub fn count(&self, count: u64) -> anyhow::Result<()> {
        self.number(&count.min(self.limit.unwrap_or(count)))
    }

    /// Refuses the flags that ask for several answers, where `reason` says why there is only one.
    pub fn expect_one(&self, reason: &str) -> anyhow::Result<()> {
        anyhow::ensure!(self.want == Want::One, "{reason}: leave out --all, --count and --limit");
        Ok(())
    }

    /// Prints that there is certainly no solution, and makes the exit status 1.
    pub fn none(&self) -> anyhow::Result<()> {
        self.note_no_solution();
        let line = if self.output.audience == Audience::Json { "null\n" } else { "no solution\n" };
        Ok(self.output.write(&|text| *text += line)?)
    }

    /// Makes the exit status 1.
    pub fn note_no_solution(&self) {
        self.no_solution.store(true, Relaxed);
    }
}

/// Appends each square as `row,col`, with a space between them.
pub(crate) fn squares(squares: &[Cell], line: &mut String) {
    for (index, (row, col)) in squares.iter().enumerate() {
        line.extend((index > 0).then_some(' '));
        let _ = write!(line, "{row},{col}");
    }
}

/// Appends `items` with a space between them.
pub(crate) fn spaced(items: impl IntoIterator<Item = impl Display>, line: &mut String) {
    for (index, item) in items.into_iter().enumerate() {
        if index > 0 {
            line.push(' ');
        }
        let _ = write!(line, "{item}");
    }
}
