//! What is proved before any learner is graded, so that no fault of the host becomes a mark.

use std::path::Path;

use anyhow::{Result, bail, ensure};
use backtrack_grader::{Grader, Language, Plan, Solver, Source};
use backtrack_model::exercise::Exercise;
use backtrack_model::report::{Confinement, Verdict};
use backtrack_model::text;
use backtrack_sandbox::confine;

use crate::fingerprint;
use crate::intake::Class;

/// How to confine `class` on a host whose best is `strongest`. Solvers must see neither it nor `out`.
pub fn confinement(strongest: Confinement, class: &Class, out: &Path) -> Result<Confinement> {
    if strongest != Confinement::Landlock && fingerprint::is_sample(class) {
        return Ok(Confinement::None);
    }
    if strongest == Confinement::None {
        bail!(
            "submissions cannot be confined here: that needs Linux, with Landlock or as root. \
             If you trust them with all that you can reach, add --unconfined"
        );
    }
    let mut exposed = String::new();
    for path in [&class.input, out] {
        if confine::exposes(strongest, path)? {
            exposed += &format!(" {}", text::shell_quote(&path.to_string_lossy()));
        }
    }
    ensure!(
        exposed.is_empty(),
        "submissions could read each other or the results. Keep both out of the system's library \
         folders, and run: chmod go-rwx{exposed}"
    );
    Ok(strongest)
}

/// Runs a solver of our own in `language`, as a learner's would be run.
pub fn rehearse(grader: &Grader, exercise: &'static Exercise, language: Language) -> Result<()> {
    let (text, expected) = match language == Language::OF_COURSE {
        true => (exercise.solution, Verdict::Pass),
        false => ("", Verdict::Missing),
    };
    let task = Some(exercise.tasks()[0].name().into());
    let plan = Plan { task, verdict_only: true, ..Plan::default() };
    let report = grader.grade(exercise, &Solver::Source(Source::single(language, text)), &plan)?;
    let task = &report.tasks[0];
    let failure = task.failure.clone().unwrap_or_default();
    ensure!(
        task.verdict == expected,
        "nobody was graded, because our own {language:?} solver gets `{}` here. Check the limits, \
         and see docs/confinement.md.\n{}\n{}",
        task.verdict,
        failure.reason,
        failure.printed
    );
    Ok(())
}

#[cfg(test)]
mod tests {
    use backtrack_model::exercise::Catalog;

    use super::*;
    use crate::intake::Work;

    static QUEENS: &[&Exercise] = &[&backtrack_n_queens::exercise::EXERCISE];

    #[test]
    fn only_the_shipped_sources_run_on_a_host_that_cannot_confine() {
        let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../samples/class");
        let mut class = Class::read(Catalog(QUEENS), &samples, Path::new(""), None).unwrap();
        let decide = |class: &Class| confinement(Confinement::None, class, &samples);
        assert_eq!(class.submissions.len(), 3);
        assert_eq!(decide(&class).unwrap(), Confinement::None);

        let Some(Work::Found { source, .. }) = class.submissions[0].work.get_mut("n-queens") else {
            panic!("the sample has no n-queens");
        };
        source.files.values_mut().for_each(|text| text.push(' '));
        assert!(decide(&class).unwrap_err().to_string().contains("--unconfined"));
    }
}
