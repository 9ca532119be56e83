//! `.backtrack/progress.json`: verdicts, failing inputs and the help that has been given.

use std::collections::BTreeMap;
use std::{fs, io};

use anyhow::{Context, Result, ensure};
use backtrack_grader::file;
use backtrack_model::exercise::Exercise;
use backtrack_model::report::{TaskReport, Tier, Verdict};
use backtrack_model::text;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{STATE_FOLDER, Workspace};

const PATH: &str = ".backtrack/progress.json";
/// The version of the file's format.
const VERSION: u32 = 1;
/// How many of a task's failing inputs are kept.
const MOST_FAILURES: usize = 10;

#[derive(Serialize, Deserialize)]
pub struct ProgressFile {
    version: u32,
    pub exercises: BTreeMap<String, ExerciseRecord>,
}

#[derive(Default, Clone, PartialEq, Serialize, Deserialize)]
pub struct ExerciseRecord {
    /// The fingerprint of the source that the verdicts are about.
    pub source: u32,
    /// Whether the model answer is on offer: after a pass, or after one request.
    pub solution_open: bool,
    pub tasks: BTreeMap<String, TaskRecord>,
}

#[derive(Default, Clone, PartialEq, Serialize, Deserialize)]
pub struct TaskRecord {
    pub correct: Option<Verdict>,
    pub scale: Option<Verdict>,
    /// Whether any version of the source has passed.
    pub has_passed: bool,
    /// How many hints have been shown.
    pub hints: usize,
    /// The inputs that it has failed, latest first.
    pub failures: Vec<Value>,
}

impl ExerciseRecord {
    pub fn task(&mut self, name: &str) -> &mut TaskRecord {
        self.tasks.entry(name.into()).or_default()
    }

    /// Notes the results of the source with this fingerprint, and forgets those of any other.
    pub fn note_verdicts(&mut self, source: u32, results: &[TaskReport]) {
        if std::mem::replace(&mut self.source, source) != source {
            self.tasks.values_mut().for_each(|task| (task.correct, task.scale) = (None, None));
        }
        for result in results {
            let task = self.task(&result.name);
            task.has_passed |= result.verdict == Verdict::Pass;
            match result.tier {
                Tier::Correct => task.correct = Some(result.verdict),
                Tier::Scale => task.scale = Some(result.verdict),
            }
        }
    }

    /// Keeps the input of a failure, to be tried first from now on.
    pub fn note_failure(&mut self, result: &TaskReport) {
        let Some(input) = result.failure.as_ref().map(|failure| &failure.input) else { return };
        if result.tier == Tier::Correct
            && result.verdict != Verdict::NotImplemented
            && !input.is_null()
        {
            let failures = &mut self.task(&result.name).failures;
            failures.retain(|known| known != input);
            failures.insert(0, input.clone());
            failures.truncate(MOST_FAILURES);
        }
    }
}

impl Workspace {
    /// Reading needs no lock, since the file is only ever replaced whole.
    pub(super) fn progress(&self) -> Result<ProgressFile> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u32,
        }
        let read = || {
            let bytes = match fs::read(self.root.join(PATH)) {
                Err(error) if error.kind() == io::ErrorKind::NotFound => {
                    return Ok(ProgressFile { version: VERSION, exercises: BTreeMap::new() });
                }
                read => read?,
            };
            let json = text::decode(&bytes);
            let Versioned { version } = serde_json::from_str(&json)?;
            ensure!(
                version == VERSION,
                "it has format {version}, and this program reads {VERSION}"
            );
            Ok(serde_json::from_str(&json)?)
        };
        read().map_err(|cause| {
            anyhow::anyhow!(
                "cannot read {}: {cause}. Move that file away to start a new record; your code is \
                 not in it",
                self.shown(PATH).display()
            )
        })
    }

    /// Changes one exercise's record, while no other process can.
    pub(super) fn update<T>(
        &self,
        exercise: &Exercise,
        change: impl FnOnce(&mut ExerciseRecord) -> T,
    ) -> Result<T> {
        let _lock = self.lock()?;
        let mut progress = self.progress()?;
        let record = progress.exercises.entry(exercise.name.into()).or_default();
        let before = record.clone();
        let outcome = change(record);
        if *record != before {
            file::replace(&self.root.join(PATH), serde_json::to_vec(&progress)?)?;
        }
        Ok(outcome)
    }

    /// Waits for the workspace's lock. The system releases it even if this process is killed.
    pub(super) fn lock(&self) -> Result<fs::File> {
        let folder = self.root.join(STATE_FOLDER);
        let lock = || {
            fs::create_dir_all(&folder)?;
            let file = fs::File::create(folder.join("lock"))?;
            file.lock().map(|()| file)
        };
        lock().with_context(|| format!("cannot keep your progress in {}", folder.display()))
    }
}
