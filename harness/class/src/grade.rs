//! One run of `grade`, from the class that was read to the outputs.

use std::num::NonZero;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use backtrack_grader::{Plan, Scale};
use backtrack_model::exercise::Exercise;
use backtrack_model::report::{Confinement, Invocation, Report, Run, SubmissionReport};
use backtrack_sandbox::confine;

use crate::assignment::Assignment;
use crate::batch::{Batch, GradingProgress, Results};
use crate::intake::{Class, Submission};
use crate::output::{self, Graded};
use crate::seeds::Seeds;
use crate::settings::Settings;
use crate::shard::Shard;
use crate::store::Store;
use crate::{fingerprint, replay, safety};

/// How to grade a class.
#[derive(Debug, Clone)]
pub struct Request {
    /// The folder for the outputs, and for what lets a run resume.
    pub out: PathBuf,
    /// Whether what is already in `out` is the instructor's, and not something handed in.
    pub is_out_trusted: bool,
    /// The instructor's choices.
    pub settings: Settings,
    /// The part of the class to grade.
    pub shard: Shard,
    /// How many solvers to grade at once.
    pub jobs: NonZero<usize>,
    /// Trust the submissions with everything that we can reach.
    pub unconfined: bool,
    /// How the instructor starts us, for the commands in feedback.
    pub program: String,
    /// The flags with which those commands read the class again.
    pub input_flags: Vec<String>,
}

impl Class {
    /// Grades the class and writes every output. Where we fail on one solver, it gets `grader-error`,
    /// the rest are graded, and the next run tries it again.
    ///
    /// # Errors
    /// If the class cannot be confined, a toolchain does not work, or nothing can be stored.
    pub fn grade(
        &self,
        request: &Request,
        show: &(dyn Fn(GradingProgress) + Sync),
    ) -> Result<Graded> {
        let Request { out, shard, settings, .. } = request;
        ensure!(
            *shard == Shard::WHOLE || settings.seed.is_some(),
            "--shard needs --seed, so that every shard is graded on the same cases"
        );
        ensure!(
            !output::would_displace(out, &self.input),
            "the results would be mixed with the submissions. Give --out a folder of its own"
        );
        let assignment = Assignment::of(self, &settings.exercises)?;
        let store = Store::open(out)?;
        let store = if request.is_out_trusted { store } else { store.without_handed_in() };
        let run = self.run(request, &assignment)?;

        let learners = shard.share(&self.submissions).map(|one| (one, assignment.of_learner(one)));
        let learners = Vec::from_iter(learners);
        let jobs = Vec::from_iter(learners.iter().flat_map(|(one, set)| one.sources(set)));
        let scale = if settings.scale { Scale::Always } else { Scale::Off };
        let batch = Batch {
            tools: run.grader.clone(),
            confinement: run.confinement,
            limits: settings.limits(),
            plan: Plan { scale, marking: settings.marking.clone(), ..Plan::default() },
            seeds: Seeds::assign(&store, out, self.catalog, &jobs, settings.seed)?,
            store,
        };
        let results = batch.grade_all(&jobs, request.jobs.get(), show)?;

        let submissions = learners.iter().map(|(learner, exercises)| {
            entry(learner, exercises, &batch, &results, settings).without_counting(&run.uncounted)
        });
        let report = Report::new(batch.seeds.newest, submissions.collect());
        let report = Report { run: Some(run), notices: self.notices.clone(), ..report };
        output::write_all(report, out)
    }

    /// Settles what this run's marks will depend on.
    fn run(&self, request: &Request, assignment: &Assignment) -> Result<Run> {
        let names = |set: &[&Exercise]| set.iter().map(|one| one.name.into()).collect();
        let mut settings = request.settings.clone();
        settings.exercises = names(&assignment.counted);
        let confinement = match request.unconfined {
            true => Confinement::None,
            false => safety::confinement(confine::strongest()?, self, &request.out)?,
        };
        let program = fingerprint::of_this_program().context("cannot read our own program")?;
        let mut tools = vec![concat!("backtrack ", env!("CARGO_PKG_VERSION")).into()];
        tools.extend(self.toolchains(&assignment.all())?);
        Ok(Run {
            confinement,
            grader: fingerprint::of((program, &tools)),
            tools,
            settings: serde_json::to_value(&settings)?,
            inferred: request.settings.exercises.is_empty(),
            uncounted: names(&assignment.uncounted),
            class: fingerprint::of((&self.submissions, &self.notices)),
            shard: (request.shard.number, request.shard.of),
            replay: Invocation {
                program: request.program.clone(),
                input: request.input_flags.clone(),
                conditions: replay::conditions(&settings, confinement),
            },
        })
    }
}

/// One learner's entry in the report, with what replays each of their marks.
fn entry(
    learner: &Submission,
    exercises: &[&'static Exercise],
    batch: &Batch,
    results: &Results,
    settings: &Settings,
) -> SubmissionReport {
    let reports = exercises.iter().map(|one| settings.award(batch.report(learner, one, results)));
    let mut entry = learner.report(reports.collect());
    for job @ (exercise, source) in learner.sources(exercises) {
        entry.seeds.insert(exercise.name.into(), batch.seeds.of(job).to_string());
        entry.sources.insert(exercise.name.into(), fingerprint::of_source(source));
    }
    entry
}
