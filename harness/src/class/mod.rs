//! Grading a class: confined, on one seed, on every core, and resumable.
//!
//! Each result is stored under a fingerprint of everything that it depends on. So a killed run
//! resumes, a rerun grades only what changed, and equal sources get equal marks.

mod fingerprint;
pub mod gradescope;
mod intake;
mod marker;
mod merge;
mod safety;
mod settings;
mod store;

use std::num::NonZero;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

pub use self::intake::Class;
pub(crate) use self::intake::own_name;
use self::marker::Marker;
pub use self::merge::{Shard, merge};
pub use self::settings::{SETTINGS_FILE, Settings};
use self::store::Store;
use crate::confine::Confinement;
use crate::report::{Report, Run, output};
use crate::{Grader, Plan, Scale};

/// How to grade a class.
#[derive(Debug, Clone)]
pub struct Request {
    /// The folder for the outputs, and for what lets a run resume.
    pub out: PathBuf,
    /// The instructor's choices.
    pub settings: Settings,
    /// The part of the class to grade.
    pub shard: Shard,
    /// How many solvers to grade at once.
    pub jobs: NonZero<usize>,
    /// Trust the submissions with everything that we can reach.
    pub unconfined: bool,
}

/// How far a run has come, counted in different solvers.
#[derive(Debug, Clone, Copy)]
pub struct Progress {
    /// Those that an earlier run graded.
    pub reused: usize,
    /// Those that this run has graded.
    pub graded: usize,
    /// Those that this run has to grade.
    pub pending: usize,
}

impl Class {
    /// Grades the class and writes every output. Where we fail on one solver, it gets `grader-error`,
    /// the rest are graded, and the next run tries it again.
    ///
    /// # Errors
    /// If the class cannot be confined, a toolchain does not work, or nothing can be stored.
    pub fn grade(&self, request: &Request, show: &(dyn Fn(Progress) + Sync)) -> Result<Report> {
        let Request { out, shard, .. } = request;
        let mut settings = request.settings.clone();
        ensure!(
            *shard == Shard::WHOLE || settings.seed.is_some(),
            "--shard needs --seed, so that every shard is graded on the same cases"
        );
        let exercises = self.exercises(&settings.exercises)?;
        settings.exercises = exercises.iter().map(|exercise| exercise.name.into()).collect();

        let store = Store::open(out)?;
        let confinement = match request.unconfined {
            true => Confinement::None,
            false => safety::confinement(Confinement::strongest()?, self, out)?,
        };
        let seed = store.seed(settings.seed)?;
        let program = fingerprint::of_this_program().context("cannot read our own program")?;
        let run = Run {
            confinement,
            grader: fingerprint::of((program, self.toolchains(&exercises)?)),
            settings: serde_json::to_value(&settings)?,
            class: fingerprint::of((&self.submissions, &self.notices)),
            shard: (shard.number, shard.of),
        };

        let scale = if settings.scale { Scale::RustOnly } else { Scale::Off };
        let basis = fingerprint::of((&run.grader, confinement, seed, settings.limits(), scale));
        let grader = Grader::new(seed, settings.limits()).confined(confinement);
        let marker = Marker { grader, plan: Plan { scale, ..Plan::default() }, store, basis };
        let learners: Vec<_> = shard.share(&self.submissions).collect();
        let solvers = learners.iter().flat_map(|learner| learner.sources(&exercises)).collect();
        let results = marker.grade_all(solvers, request.jobs.get(), show)?;

        let submissions = learners.iter().map(|learner| {
            let reports =
                exercises.iter().map(|one| settings.award(marker.report(learner, one, &results)));
            learner.report(reports.collect())
        });
        let report = Report::new(seed, submissions.collect());
        let report = Report { run: Some(run), notices: self.notices.clone(), ..report };
        output::write_all(&report, out)?;
        Ok(report)
    }
}
