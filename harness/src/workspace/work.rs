//! What can be done with a learner's code: check it, help with it, put it aside and pack it.

use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{fs, iter};

use anyhow::{Context, Result, ensure};
use backtrack_class::{SETTINGS_FILE, Settings};
use backtrack_grader::{Grader, Marking, Plan, Solver, Source};
use backtrack_model::exercise::{Exercise, TaskEntry};
use backtrack_model::report::ExerciseReport;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::{STATE_FOLDER, Workspace, layout};

impl Workspace {
    /// The learner's code for `exercise`, as it is now.
    pub fn source(&self, exercise: &Exercise) -> Result<Source> {
        let path = self.root.join(layout::source_file(exercise));
        ensure!(
            path.exists(),
            "{} is missing. `backtrack init` writes the starter again",
            self.file(exercise).display()
        );
        Ok(Source::read(&path)?)
    }

    /// The rules of the settings in its folder, if an instructor has put any there.
    pub fn marking(&self) -> Result<Marking> {
        match self.shown(SETTINGS_FILE) {
            file if file.is_file() => Ok(Settings::read(self.catalog, &file)?.marking),
            _ => Ok(Marking::default()),
        }
    }

    /// Grades `source`, first on the inputs that the learner failed before, and records the result.
    pub fn check(
        &self,
        grader: &Grader,
        exercise: &'static Exercise,
        source: &Source,
        mut plan: Plan,
    ) -> Result<ExerciseReport> {
        let record = self.progress()?.exercises.remove(exercise.name).unwrap_or_default();
        for (name, task) in record.tasks {
            plan.earlier.extend(iter::repeat(name).zip(task.failures));
        }
        plan.side_by_side = true;
        let report = grader.grade(exercise, &Solver::Source(source.clone()), &plan)?;

        self.update(exercise, |record| {
            report.tasks.iter().for_each(|result| record.note_failure(result));
            // A slow check of old code must not undo a quicker check of newer code.
            if self.source(exercise).is_ok_and(|now| now == *source) {
                record.note_verdicts(fingerprint(source), &report.tasks);
            }
            record.solution_open |=
                exercise.tasks().iter().all(|task| record.task(task.name()).has_passed);
        })?;
        Ok(report)
    }

    /// The hints for `task` that have been shown before, and the next one if there is one.
    pub fn climb_hints<'a>(
        &self,
        exercise: &Exercise,
        task: &'a TaskEntry,
    ) -> Result<&'a [String]> {
        let hints = &task.spec.hints;
        self.update(exercise, |record| {
            let shown = &mut record.task(task.name()).hints;
            *shown = hints.len().min(shown.saturating_add(1));
            &hints[..*shown]
        })
    }

    /// The model answer, if the exercise has passed or this is not the first request.
    pub fn ask_for_solution(&self, exercise: &Exercise) -> Result<Option<&'static str>> {
        let open =
            self.update(exercise, |record| std::mem::replace(&mut record.solution_open, true))?;
        Ok(open.then_some(exercise.solution))
    }

    /// Brings back the starter. Returns where the learner's `lib.rs` now is, if it held any work.
    pub fn reset(&self, exercise: &Exercise) -> Result<Option<PathBuf>> {
        let _lock = self.lock()?;
        let path = self.root.join(layout::source_file(exercise));
        let untouched = self.source(exercise).is_ok_and(|source| is_starter(exercise, &source));
        let mut copy = None;
        if path.exists() && !untouched {
            let folder = Path::new(STATE_FOLDER).join("copies").join(exercise.name);
            let mut names = (1..).map(|number| folder.join(format!("{number}.rs")));
            let name = names.find(|name| !self.root.join(name).exists()).expect("numbers go on");
            // Moving the file, unlike copying it, cannot miss a save that comes at this moment.
            fs::create_dir_all(self.root.join(folder))
                .and_then(|()| fs::rename(&path, self.root.join(&name)))
                .context("cannot keep a copy of your code, so it stays as it is")?;
            copy = Some(self.shown(name));
        }
        super::create(&path, layout::starter(exercise).as_bytes())?;
        Ok(copy)
    }

    /// Writes `work` to a zip that `backtrack grade` reads as one learner's submission.
    pub fn pack(work: &[(&Exercise, Source)], path: &Path) -> Result<()> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (exercise, source) in work {
            for (name, text) in &source.files {
                let path = Path::new(exercise.name).join(name);
                zip.start_file_from_path(path, SimpleFileOptions::default())?;
                zip.write_all(text.as_bytes())?;
            }
        }
        backtrack_grader::file::replace(path, zip.finish()?.get_ref())
    }

    /// When the learner last saved a file of `exercise`, if they have started it.
    pub(super) fn edited(&self, exercise: &Exercise) -> Option<SystemTime> {
        let source = self.source(exercise).ok()?;
        let folder = self.root.join(exercise.name);
        let files = source.files.keys().map(|name| folder.join(name));
        let saved = files.filter_map(|file| file.metadata().ok()?.modified().ok());
        saved.max().filter(|_| !is_starter(exercise, &source))
    }
}

/// Whether `source` is still the starter, whatever an editor or git did to its line ends.
pub(super) fn is_starter(exercise: &Exercise, source: &Source) -> bool {
    source.root_text().trim_end().lines().eq(layout::starter(exercise).lines())
}

/// Tells one version of a source from the next. It only keeps `list` honest: no mark rests on it.
pub(super) fn fingerprint(source: &Source) -> u32 {
    let mut sum = flate2::Crc::new();
    source.files.values().for_each(|text| sum.update(text.as_bytes()));
    sum.sum()
}
