//! `backtrack.toml`: what an instructor may choose. Every key is optional.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use backtrack_grader::{Limits, Marking};
use backtrack_model::exercise::Catalog;
use backtrack_model::report::{ExerciseReport, Tier};
use backtrack_model::text;
use serde::{Deserialize, Serialize};
use serde_json::json;

/// The name under which settings are looked for.
pub const SETTINGS_FILE: &str = "backtrack.toml";

const VERSION: u32 = 1;
const MOST_BYTES: u64 = 1 << 20;

/// Points by exercise and task.
type Points = BTreeMap<String, BTreeMap<String, u16>>;

/// An instructor's choices.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    version: u32,
    /// The exercises to grade. With none, those that most of the class started count.
    pub exercises: Vec<String>,
    /// The seed of the fresh cases. The report holds it apart from the other settings.
    #[serde(skip_serializing)]
    pub seed: Option<u64>,
    /// Whether the `scale` tier is run.
    pub scale: bool,
    /// Rules about how a task is solved.
    #[serde(skip_serializing_if = "Marking::is_empty")]
    pub marking: Marking,
    limits: WrittenLimits,
    /// For the `correct` tier.
    points: Points,
    /// For the `scale` tier.
    bonus: Points,
}

/// [`Limits`] in the units that people write.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct WrittenLimits {
    case_seconds: f64,
    python_factor: u32,
    task_factor: u32,
    compile_seconds: u32,
    memory_mb: u32,
    stack_mb: u32,
    output_mb: u32,
}

impl Settings {
    /// Reads and checks a settings file.
    ///
    /// # Errors
    /// If it cannot be read, or holds an unknown key, exercise or task, or an impossible limit.
    pub fn read(catalog: Catalog, path: &Path) -> Result<Self> {
        let read = || {
            let mut bytes = Vec::new();
            File::open(path)?.take(MOST_BYTES + 1).read_to_end(&mut bytes)?;
            ensure!(bytes.len() as u64 <= MOST_BYTES, "it is larger than 1 MB");
            toml::from_str::<Self>(&text::decode(&bytes))?.checked(catalog)
        };
        read().with_context(|| format!("mend the settings in {}", path.display()))
    }

    /// The limits for every solver.
    pub fn limits(&self) -> Limits {
        let bytes = |megabytes| u64::from(megabytes) << 20;
        Limits {
            case_time: Duration::from_secs_f64(self.limits.case_seconds),
            slow_factor: self.limits.python_factor,
            task_factor: self.limits.task_factor,
            compile_time: Duration::from_secs(self.limits.compile_seconds.into()),
            memory_bytes: bytes(self.limits.memory_mb),
            stack_bytes: bytes(self.limits.stack_mb),
            output_bytes: bytes(self.limits.output_mb),
        }
    }

    /// Puts these points on offer in `report`. No verdict depends on them, so changing them regrades nothing.
    pub(crate) fn award(&self, mut report: ExerciseReport) -> ExerciseReport {
        for task in &mut report.tasks {
            let table = if task.tier == Tier::Correct { &self.points } else { &self.bonus };
            if let Some(&points) = table.get(&report.name).and_then(|tasks| tasks.get(&task.name)) {
                task.max_score = points.into();
            }
        }
        report
    }

    /// The limits that are not the defaults, each as `key=value`.
    pub(crate) fn changed_limits(&self) -> Vec<String> {
        let (ours, defaults) = (json!(self.limits), json!(WrittenLimits::default()));
        let limits = ours.as_object().into_iter().flatten();
        let changed = limits.filter(|&(key, value)| defaults[key] != *value);
        changed.map(|(key, value)| format!("{key}={value}")).collect()
    }

    /// The default settings, but for some limits, each written as `key=value`.
    ///
    /// # Errors
    /// If one is unknown, repeated or impossible.
    pub fn with_limits(limits: &[String]) -> Result<Self> {
        Self { limits: toml::from_str(&limits.join("\n"))?, ..Self::default() }
            .checked(Catalog::default())
    }

    pub(crate) fn checked(mut self, catalog: Catalog) -> Result<Self> {
        ensure!(self.version == VERSION, "`version` must be {VERSION}");
        for name in &mut self.exercises {
            *name = catalog.find(name)?.name.into();
        }
        self.points = with_exact_names(catalog, self.points, Tier::Correct)?;
        self.bonus = with_exact_names(catalog, self.bonus, Tier::Scale)?;
        self.marking.check().map_err(anyhow::Error::msg)?;
        let limits = &self.limits;
        for (key, value, least, most) in [
            ("case_seconds", limits.case_seconds, 0.01, 3600.0),
            ("python_factor", limits.python_factor.into(), 1.0, 1000.0),
            ("task_factor", limits.task_factor.into(), 1.0, 1000.0),
            ("compile_seconds", limits.compile_seconds.into(), 1.0, 3600.0),
            ("memory_mb", limits.memory_mb.into(), 16.0, 1e6),
            ("stack_mb", limits.stack_mb.into(), 1.0, 1024.0),
            ("output_mb", limits.output_mb.into(), 1.0, 1e6),
        ] {
            ensure!((least..=most).contains(&value), "`{key}` must be from {least} to {most}");
        }
        Ok(self)
    }
}

impl Default for Settings {
    fn default() -> Self {
        let (exercises, seed, marking, limits, points, bonus) = Default::default();
        Self { version: VERSION, scale: true, exercises, seed, marking, limits, points, bonus }
    }
}

impl Default for WrittenLimits {
    fn default() -> Self {
        let (limits, megabytes) = (Limits::default(), |bytes: u64| (bytes >> 20) as u32);
        Self {
            case_seconds: limits.case_time.as_secs_f64(),
            python_factor: limits.slow_factor,
            task_factor: limits.task_factor,
            compile_seconds: limits.compile_time.as_secs() as u32,
            memory_mb: megabytes(limits.memory_bytes),
            stack_mb: megabytes(limits.stack_bytes),
            output_mb: megabytes(limits.output_bytes),
        }
    }
}

fn with_exact_names(catalog: Catalog, written: Points, tier: Tier) -> Result<Points> {
    let mut exact = Points::new();
    for (name, tasks) in written {
        let exercise = catalog.find(&name)?;
        for (task, points) in tasks {
            let task = exercise.task(&task)?;
            let title = format!("{} {}", exercise.name, task.name());
            ensure!(
                tier == Tier::Correct || task.spec.scale.is_some(),
                "{title} has no scale tier"
            );
            let tasks = exact.entry(exercise.name.into()).or_default();
            ensure!(tasks.insert(task.name().into(), points).is_none(), "{title} is listed twice");
        }
    }
    Ok(exact)
}
