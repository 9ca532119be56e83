//! Splitting a class into shards, and joining their reports.

use std::path::{Path, PathBuf};
use std::str::FromStr;

use anyhow::{Context, Result, bail, ensure};

use super::store::Store;
use super::{Graded, Settings, replay};
use crate::report::{Report, Run, output};

/// One of several equal parts of a class.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Shard {
    /// Which part, counting from 1.
    pub number: usize,
    /// How many parts there are.
    pub of: usize,
}

impl Shard {
    /// The whole class.
    pub const WHOLE: Self = Self { number: 1, of: 1 };

    /// This shard's share of the learners, who are dealt out in turn.
    pub(super) fn share<T>(self, learners: &[T]) -> impl Iterator<Item = &T> {
        learners.iter().skip(self.number - 1).step_by(self.of)
    }
}

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let parts = text.split_once('/').map(|(number, of)| (number.parse(), of.parse()));
        match parts {
            Some((Ok(number), Ok(of))) if (1..=of).contains(&number) => Ok(Self { number, of }),
            _ => Err("write I/N with I from 1 to N, such as 2/4"),
        }
    }
}

/// Joins the reports in `folders`, and writes in `out` what an unsharded run would have.
///
/// # Errors
/// If a shard is missing or repeated, or differs in its seed, settings, grader or class.
pub fn merge(folders: &[PathBuf], out: &Path) -> Result<Graded> {
    let report = join(folders)?;
    let _hold = Store::open(out)?;
    Ok(Graded { earlier: output::write_all(&report, out)?, report })
}

fn join(folders: &[PathBuf]) -> Result<Report> {
    let mut shards = Vec::new();
    for folder in folders {
        let mut report = output::read(folder)?;
        let run = report.run.take();
        let run = run.with_context(|| format!("{} is not from `grade`", folder.display()))?;
        shards.push((folder.display(), run, report));
    }
    shards.sort_by_key(|(_, run, _)| run.shard.0);
    let (first_folder, first, first_report) = shards.first().context("name the shards' folders")?;
    for (folder, run, report) in &shards {
        let agreements = [
            ("seed", report.seed == first_report.seed),
            ("number of shards", run.shard.1 == first.shard.1),
            ("settings", run.settings == first.settings),
            ("submissions", run.class == first.class),
            ("grader or toolchain", run.grader == first.grader),
            ("confinement", run.confinement == first.confinement),
        ];
        if let Some((what, _)) = agreements.iter().find(|(_, agrees)| !agrees) {
            bail!("{first_folder} and {folder} differ in their {what}; grade all shards alike");
        }
    }
    let of = first.shard.1;
    for pair in shards.windows(2) {
        let (number, one, other) = (pair[0].1.shard.0, &pair[0].0, &pair[1].0);
        ensure!(number != pair[1].1.shard.0, "shard {number}/{of} is repeated: {one} and {other}");
    }
    if let Some(number) = (1..=of).find(|&n| shards.iter().all(|(_, run, _)| run.shard.0 != n)) {
        bail!("shard {number}/{of} is missing; grade it with `--shard {number}/{of}`");
    }

    let mut run = Run { shard: (1, 1), ..first.clone() };
    // Shards in version 1 have the settings, but not the flags that follow from them.
    let settings: Settings = serde_json::from_value(run.settings.clone())
        .with_context(|| format!("cannot read the settings in {first_folder}"))?;
    run.replay.conditions = replay::conditions(&settings, run.confinement);
    let mut whole = Report { run: Some(run), ..first_report.clone() };
    whole.submissions = shards.into_iter().flat_map(|(.., report)| report.submissions).collect();
    whole.submissions.sort_by(|a, b| a.name.cmp(&b.name));
    Ok(whole)
}
