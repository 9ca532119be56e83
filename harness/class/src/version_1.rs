//! Taking over a results folder from 0.1.0, which had one seed and no list of the work marked on it.
//!
//! It stored each result under a hash of the source and the run. Making that hash again shows which
//! work is unchanged, and may keep the seed. Whatever cannot be shown so is new, which is safe.

use std::path::Path;

use backtrack_model::exercise::Catalog;

use crate::intake::Job;
use crate::settings::Settings;
use crate::store::Store;
use crate::{fingerprint, output};

/// The seed of the report in `out`, and those of `jobs` that 0.1.0 marked on it.
pub fn already_marked<'a>(
    store: &Store,
    out: &Path,
    catalog: Catalog,
    jobs: &[Job<'a>],
) -> Option<(u64, Vec<Job<'a>>)> {
    let seed: u64 = store.get("seed").ok()??;
    let run = output::read(catalog, out).ok()?.run?;
    let settings: Settings = serde_json::from_value(run.settings).ok()?;
    let settings = settings.checked(catalog).ok()?;

    // The fields that 0.1.0 hashed, in its order. An enum is hashed as its number.
    let limits = settings.limits();
    let times = (limits.case_time, limits.slow_factor, limits.task_factor, limits.compile_time);
    let sizes = (limits.memory_bytes, limits.stack_bytes, limits.output_bytes);
    let (confinement, scale) = (run.confinement as isize, isize::from(settings.scale));
    let basis = fingerprint::of((&run.grader, confinement, seed, times, sizes, scale));
    let is_stored = |(exercise, source): &Job| {
        let source = (source.language as isize, &source.root, &source.files);
        store.path(&fingerprint::of((&basis, exercise.name, source))).is_file()
    };
    Some((seed, jobs.iter().copied().filter(is_stored).collect()))
}
