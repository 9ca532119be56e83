//! Choosing one exercise's solver among those that claim it. Nobody's mark rests on a guess.

use backtrack_grader::language::Linkage;
use backtrack_model::exercise::{Catalog, Exercise};
use backtrack_model::report::Notice;

use super::Work;
use super::claims::{self, Claim, Mentions};
use super::content::{Content, Upload};
use super::obstacles::obstacle;
use super::solvers::Root;

/// The most different files that are compared for one exercise.
const MOST_RIVALS: usize = 20;

/// A solver, and what it claims.
pub type Candidate<'a> = (&'a Root<'a>, Claim);

/// The work that `candidates` hold between them, and the claim that it rests on. Each file that
/// loses gets a notice. With a `doubt`, a task that is absent may be in a file that was not read.
pub fn choose(
    catalog: Catalog,
    mut candidates: Vec<Candidate>,
    files: &[Upload],
    doubt: Option<&str>,
    notices: &mut Vec<Notice>,
) -> (Work, Claim) {
    let exercise = candidates[0].1.exercise;
    // A test may hold the instructor's own solver.
    prefer(&mut candidates, |(solver, _)| !solver.file.is_scaffolding());
    prefer(&mut candidates, |(_, claim)| !claim.is_untouched);
    let written = candidates.clone();
    prefer(&mut candidates, |one| !written.iter().any(|other| gives_way(one, other)));
    prefer(&mut candidates, |(_, claim)| !claim.is_aside);
    let rivals = candidates.clone();
    candidates.retain(|(solver, _)| {
        let is_earlier =
            rivals.iter().any(|(other, _)| solver.file.plain.is_before(&other.file.plain));
        let problem = "is an earlier attempt, so a later one was taken";
        notices.extend(is_earlier.then(|| solver.file.notice(problem)));
        !is_earlier
    });

    // A notebook runs where the script exported from it would not.
    candidates.sort_by_key(|(solver, _)| (solver.code.is_misnamed, solver.code.notebook.is_none()));
    let mut different: Vec<Candidate> = Vec::new();
    for (solver, claim) in candidates {
        if different.len() < MOST_RIVALS
            && !different.iter().any(|(other, _)| other.is_same_as(solver, exercise))
        {
            different.push((solver, claim));
        }
    }
    let (solver, claim) = different[0];
    let tasks = solver.written(exercise);
    let has_more = |(other, _): &&Candidate| !other.written(exercise).is_subset(&tasks);
    if different.len() == 1 {
        different.extend(written.iter().filter(has_more).take(MOST_RIVALS));
    }
    if different.len() > 1 {
        let problem = format!("is one of several files that match {}", exercise.name);
        notices.extend(different.iter().map(|(solver, _)| solver.file.notice(&problem)));
        let paths = different.iter().map(|(solver, _)| solver.file.path.join("/"));
        let (paths, name) = (Vec::from_iter(paths).join(", "), exercise.name);
        let why = match different.iter().all(|(other, _)| other.written(exercise) == tasks) {
            true => format!("several files match, so keep {name} in only one of {paths}"),
            false => format!("its tasks are spread over {paths}. Join them in one file, each once"),
        };
        return (Work::Held(why), claim);
    }
    let absent = exercise.tasks().iter().map(|task| task.name()).find(|task| !tasks.contains(task));
    let unread_task = absent.zip(doubt).map(|(task, doubt)| {
        format!("{}, and {doubt}", solver.file.notice(format!("has no `{task}`")))
    });
    let why = unread_rival(catalog, solver, exercise, files)
        .or_else(|| obstacle(catalog, solver, exercise, files));
    let work = match (why.map_or_else(|| solver.source(exercise), Err), unread_task) {
        (Err(why), _) | (_, Some(why)) => Work::Held(why),
        (Ok(source), None) => Work::Found { file: solver.file.path.join("/"), source },
    };
    (work, claim)
}

/// Whether a file that was not read may hold a solver of `exercise`.
fn may_hold(catalog: Catalog, file: &Upload, exercise: &Exercise) -> bool {
    let named = Mentions::of(catalog, &file.plain.path);
    !(named.is_own && named.is_whole) || named.exercises.contains(exercise.name)
}

/// Keeps the candidates that are `wanted`, if there are any.
fn prefer(candidates: &mut Vec<Candidate>, wanted: impl Fn(&Candidate) -> bool) {
    if candidates.iter().any(&wanted) {
        candidates.retain(wanted);
    }
}

/// Whether `one` and `other` are parts of one program, whose root for this exercise is `other`.
fn gives_way(one: &Candidate, other: &Candidate) -> bool {
    let is_root = |(outer, claim): &Candidate, (_, inner): &Candidate| {
        let mut own = outer.code.outline.functions.iter();
        // A file that only imports the tasks is a driver, but a declared module may need its root.
        own.any(|function| claims::fit(function, claim.exercise).is_some())
            || claim.tasks > inner.tasks
            || claim.tasks == inner.tasks && outer.code.linkage() == Linkage::Declared
    };
    match (one.0.uses(other.0.file), other.0.uses(one.0.file)) {
        (true, false) => !is_root(one, other),
        (false, true) => is_root(other, one),
        (true, true) => one.1.tasks < other.1.tasks,
        (false, false) => false,
    }
}

/// A source or archive that was not read, and that may hold a later attempt than `solver`.
fn unread_rival(
    catalog: Catalog,
    solver: &Root,
    exercise: &Exercise,
    files: &[Upload],
) -> Option<String> {
    files.iter().find_map(|file| {
        let Content::Closed(why) = &file.content else { return None };
        let is_earlier = file.plain.is_before(&solver.file.plain);
        (!is_earlier && may_hold(catalog, file, exercise) && !file.is_scaffolding())
            .then(|| file.advice(why, "It may hold another attempt, so mend, unpack or remove it"))
    })
}
