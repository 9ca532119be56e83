//! Grading one of a class's solvers again, under the conditions of its mark.

use anyhow::{Context, Result, ensure};
use backtrack_grader::{Grader, Marking, Recursion, Source};
use backtrack_model::exercise::Exercise;
use backtrack_model::report::Confinement;
use backtrack_sandbox::confine;

use crate::intake::Class;
use crate::settings::Settings;
use crate::{fingerprint, safety};

impl Class {
    /// The solver of `exercise` that has this fingerprint in the report.
    ///
    /// # Errors
    /// If nobody's has. Other code would not give the same verdict.
    pub fn find(&self, exercise: &'static Exercise, wanted: &str) -> Result<Source> {
        let mut sources = self.every_source(exercise);
        sources.find(|source| fingerprint::of_source(source) == wanted).with_context(|| {
            format!(
                "{} no longer holds the {} solver that was marked. Give --from a copy of the \
                 submissions as they were, or grade them again",
                self.input.display(),
                exercise.name
            )
        })
    }
}

/// `grader`, confined as strongly as in `grade`, and proved to work for the language of `source`.
///
/// # Errors
/// If it cannot be confined, or the toolchain does not work.
pub fn prepare_replay(
    grader: Grader,
    exercise: &'static Exercise,
    source: &Source,
    unconfined: bool,
) -> Result<Grader> {
    let confinement = if unconfined { Confinement::None } else { confine::strongest()? };
    ensure!(
        unconfined || confinement != Confinement::None,
        "the solver cannot be confined here. If you trust it, add --unconfined"
    );
    let grader = grader.confined(confinement);
    safety::rehearse(&grader, exercise, source.language)?;
    Ok(grader)
}

/// The flags that give `replay` a class's limits, rules and confinement. It is confined unless told not to.
pub fn conditions(settings: &Settings, confinement: Confinement) -> Vec<String> {
    let Marking { recursion, forbid } = &settings.marking;
    let limits = settings.changed_limits().into_iter().flat_map(|one| ["--limit".into(), one]);
    let forbidden = forbid.iter().flat_map(|name| ["--forbid".into(), name.clone()]);
    let switches = [
        (*recursion == Recursion::Require).then(|| "--require-recursion".into()),
        (confinement == Confinement::None).then(|| "--unconfined".into()),
    ];
    limits.chain(forbidden).chain(switches.into_iter().flatten()).collect()
}
