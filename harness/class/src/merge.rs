//! Joining the reports of a class's shards.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use backtrack_model::exercise::Catalog;
use backtrack_model::report::{Report, Run};

use crate::output::{self, Graded};
use crate::replay;
use crate::settings::Settings;
use crate::store::Store;

/// Joins the reports in `folders`, and writes in `out` what an unsharded run would have.
///
/// # Errors
/// If a shard is missing or repeated, or differs in its seed, settings, grader or class.
pub fn merge(catalog: Catalog, folders: &[PathBuf], out: &Path) -> Result<Graded> {
    let report = join(catalog, folders)?;
    let _hold = Store::open(out)?;
    output::write_all(report, out)
}

fn join(catalog: Catalog, folders: &[PathBuf]) -> Result<Report> {
    let mut shards = Vec::new();
    for folder in folders {
        let mut report = output::read(catalog, folder)?;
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
