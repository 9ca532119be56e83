//! Sorting one learner's files into work for each exercise, and owning up to what is left over.

use std::collections::{BTreeMap, BTreeSet};

use backtrack_model::exercise::Catalog;
use backtrack_model::report::Notice;

use super::choice::{self, Candidate};
use super::claims::{Claims, Mentions};
use super::content::{Content, Upload};
use super::layout::Owner;
use super::names::Exercises;
use super::solvers::{self, Root};
use super::{Submission, Work, entry, tidy};

/// What `owner` handed in as `files`. The `assigned` exercises settle what functions leave open.
pub fn sort(catalog: Catalog, owner: &Owner, files: &[Upload], assigned: &Exercises) -> Submission {
    let solvers = solvers::gather(files, &owner.name);
    let claims = solvers
        .iter()
        .map(|solver| Claims::of(catalog, solver.file, &solver.functions(), assigned));
    let claims: Vec<_> = solvers.iter().zip(claims).collect();
    let claimants = claims.iter().filter(|(_, claims)| !claims.made.is_empty());
    let roots: BTreeSet<_> = claimants.clone().map(|(solver, _)| &solver.file.path).collect();
    let helpers: BTreeSet<_> =
        claimants.flat_map(|(solver, _)| &solver.helpers).map(|file| &file.path).collect();

    let mut candidates: BTreeMap<_, Vec<Candidate>> = BTreeMap::new();
    for (solver, own) in &claims {
        for mut claim in own.made.iter().copied() {
            // The `dfs.rs` of a maze is no solver, and nor is the `factorial` among its helpers.
            let serves_another = |(other, claims): &(&Root, Claims)| {
                let is_elsewhere =
                    claims.made.iter().any(|one| one.exercise.name != claim.exercise.name);
                is_elsewhere && other.uses(solver.file)
            };
            let is_helper = claim.tasks < 2 && claims.iter().any(serves_another);
            claim.is_aside |= is_helper;
            claim.is_firm &= !is_helper;
            if !is_helper || claim.tasks > 0 && assigned.contains(claim.exercise.name) {
                candidates.entry(claim.exercise.name).or_default().push((solver, claim));
            }
        }
    }

    let has_work = !candidates.is_empty();
    let unused =
        files.iter().filter(|file| !roots.contains(&file.path) && !helpers.contains(&file.path));
    let (mut notices, mut doubts) = (Vec::new(), Vec::new());
    for (solver, claims) in &claims {
        let is_open =
            !claims.tied.is_disjoint(assigned) || claims.made.is_empty() && !claims.tied.is_empty();
        if is_open && !helpers.contains(&solver.file.path) && !solver.file.is_scaffolding() {
            let tied = Vec::from_iter(claims.tied.iter().copied()).join(" or ");
            doubts.push(
                solver.file.advice(format!("could be for {tied}"), "Name it after its exercise"),
            );
        }
    }
    for file in unused {
        let (notice, cure) = leftover(file, has_work);
        doubts.extend(cure.map(|cure| format!("{notice}. {cure}")));
        let is_silent = matches!(file.content, Content::Skipped) || file.is_scaffolding();
        notices.extend((cure.is_some() || !is_silent).then_some(notice));
    }
    let doubt = doubts.into_iter().next();

    let (mut work, mut untouched, mut firm) = (BTreeMap::new(), Exercises::new(), Exercises::new());
    for (name, candidates) in candidates {
        let (chosen, claim) =
            choice::choose(catalog, candidates, files, doubt.as_deref(), &mut notices);
        match &doubt {
            // Neither a starter nor a stray function is marked while the real work may lie unread.
            Some(_) if claim.is_untouched => continue,
            Some(why) if !claim.is_firm => work.insert(name, Work::Held(why.clone())),
            _ => work.insert(name, chosen),
        };
        untouched.extend(claim.is_untouched.then_some(name));
        firm.extend((claim.is_firm && !claim.is_untouched).then_some(name));
    }
    for file in files.iter().filter(|file| matches!(file.content, Content::Closed(_))) {
        let (Mentions { exercises, is_own, is_whole }, (notice, cure)) =
            (Mentions::of(catalog, &file.plain.path), leftover(file, has_work));
        if let (Some(&name), Some(cure)) = (exercises.first().filter(|_| is_own && is_whole), cure)
        {
            work.entry(name).or_insert_with(|| Work::Held(format!("{notice}. {cure}")));
        }
    }
    let (name, id) = (owner.name.clone(), owner.id.clone());
    Submission { name, id, work, doubt, notices: tidy(notices), untouched, firm }
}

/// What to say of a file that is part of no solver and, if it could still be one, what to do.
fn leftover(file: &Upload, has_work: bool) -> (Notice, Option<&'static str>) {
    const NO_MATCH: &str = "matches no exercise";
    const REPLACE: &str = "If it holds a solver, add that as Rust or Python, with all of an exercise in one file. If not, remove it";
    let (problem, cure, is_doubtful) = match &file.content {
        Content::Closed(why) => (&**why, "Mend, unpack or remove it", !file.is_scaffolding()),
        Content::Foreign(why) => (&**why, REPLACE, true),
        Content::Code(code) => {
            // Beside a solver, a program in which no function takes an argument only drives it.
            let is_driver =
                has_work && code.outline.functions.iter().all(|one| one.arguments.is_empty());
            let cure = "If it is a solver, give its functions the names of the tasks, with all of an \
                exercise in one file. If not, remove it";
            let is_support = is_driver || has_work && file.is_scaffolding();
            (NO_MATCH, cure, code.outline.has_code && !is_support)
        }
        Content::Prose { has_link: true } if !has_work => {
            ("holds a link, which is never followed", REPLACE, true)
        }
        Content::Prose { .. } => (NO_MATCH, REPLACE, false),
        Content::Skipped => (entry::NOT_READ, REPLACE, !has_work || !entry::is_tools(file.name())),
    };
    (file.notice(problem), is_doubtful.then_some(cure))
}
