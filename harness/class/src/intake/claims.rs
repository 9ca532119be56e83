//! Which exercises a source is for, by its functions and by its name.
//!
//! Exercises share names such as `count`, so each function goes to the exercise that it fits best:
//! by its arguments, then by the file's name, then by the assignment, then by its neighbours.

use std::collections::{BTreeMap, BTreeSet};

use backtrack_grader::language::outline::Function;
use backtrack_model::exercise::{Catalog, Exercise};
use backtrack_model::signature::Signature;

use super::content::Upload;
use super::names::{self, Exercises};

/// The most functions with the name of a task that are weighed in one source.
const MOST_FUNCTIONS: usize = 1000;

/// A source's claim to be the solver of an exercise.
#[derive(Clone, Copy)]
pub struct Claim {
    pub exercise: &'static Exercise,
    /// How many of the tasks it has functions for.
    pub tasks: usize,
    /// Whether no other reading is likely. A lone `solve(x)` may be anybody's helper.
    pub is_firm: bool,
    /// Whether the file is mainly something else, so that it gives way to any other claim.
    pub is_aside: bool,
    /// Whether its tasks are all yet to be written.
    pub is_untouched: bool,
}

/// All that one source claims.
#[derive(Default)]
pub struct Claims {
    pub made: Vec<Claim>,
    /// The exercises that one of its functions fits equally well.
    pub tied: Exercises,
}

/// How well a function fits a task of its name, from worst to best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    Name,
    /// It also takes as many arguments.
    Count,
    /// They also have the same names, or the same types.
    Exact,
}

pub fn is_task(catalog: Catalog, name: &str) -> bool {
    catalog.iter().any(|exercise| exercise.tasks().iter().any(|task| task.name() == name))
}

/// How well `function` fits `exercise`, if that has a task of its name.
pub fn fit(function: &Function, exercise: &Exercise) -> Option<Fit> {
    let task = exercise.tasks().iter().find(|task| task.name() == function.name)?;
    let (Signature { arguments: wanted, .. }, given) = (&task.spec.signature, &function.arguments);
    let required = given.iter().filter(|argument| !argument.is_optional).count();
    let pairs = || given.iter().zip(wanted);
    Some(if !(required..=given.len()).contains(&wanted.len()) {
        Fit::Name
    } else if pairs().all(|(given, (name, _))| given.name == *name)
        || pairs().all(|(given, (_, kind))| given.kind == kind.as_argument().replace(' ', ""))
    {
        Fit::Exact
    } else {
        Fit::Count
    })
}

impl Claims {
    /// The claims of `file`, which offers `functions`. Only a firm one may be outside `assigned`.
    pub fn of(
        catalog: Catalog,
        file: &Upload,
        functions: &[&Function],
        assigned: &Exercises,
    ) -> Self {
        let named = Mentions::of(catalog, &file.plain.path);
        let functions = functions.iter().copied().filter(|one| is_task(catalog, &one.name));
        let functions = Vec::from_iter(functions.take(MOST_FUNCTIONS));
        let tasks = |exercise: &Exercise, least: Fit| {
            let fitting = functions.iter().filter(|one| fit(one, exercise) >= Some(least));
            fitting.map(|one| &*one.name).collect::<BTreeSet<_>>().len()
        };
        let support: Vec<_> = catalog.iter().map(|one| (one, tasks(one, Fit::Count))).collect();

        let (mut claims, mut won) = (Self::default(), BTreeMap::new());
        for function in &functions {
            let ranks = support.iter().filter_map(|&(one, support)| {
                let fit = fit(function, one).filter(|&fit| fit > Fit::Name)?;
                let (is_named, is_assigned) =
                    (named.exercises.contains(one.name), assigned.contains(one.name));
                Some((one.name, (fit, is_named, is_assigned, support)))
            });
            let mut ranks: Vec<_> = ranks.collect();
            let best = ranks.iter().map(|&(_, rank)| rank).max();
            ranks.retain(|&(_, rank)| Some(rank) == best);
            match ranks[..] {
                [(name, (fit, ..))] => {
                    *won.entry(name).or_default() |= fit == Fit::Exact || function.name == name
                }
                _ => claims.tied.extend(ranks.iter().map(|&(name, _)| name)),
            }
        }

        let is_named = |one: &Exercise, support| {
            named.exercises.contains(one.name)
                && (won.contains_key(one.name) || named.is_own && support > 0)
        };
        let is_named_solver = support.iter().any(|&(one, support)| is_named(one, support));
        let has_several =
            support.iter().any(|&(one, support)| support > 1 && won.contains_key(one.name));
        let aliases = file.code().map(|code| &code.outline.aliases);
        for &(exercise, support) in &support {
            let is_plain: Option<bool> = won.get(exercise.name).copied();
            let is_aliased = aliases
                .is_some_and(|all| exercise.tasks().iter().any(|task| all.contains(task.name())));
            let (is_firm, is_aside) = if is_named(exercise, support) {
                (true, false)
            } else if named.exercises.contains(exercise.name) && !file.is_scaffolding() {
                // Its functions are misspelt, or take the wrong arguments, or it does not parse.
                let has_task = is_aliased || tasks(exercise, Fit::Name) > 0;
                if !(has_task || named.is_whole && won.is_empty()) {
                    continue;
                }
                (has_task && won.is_empty(), !won.is_empty() || !has_task && !named.is_own)
            } else {
                let Some(is_plain) = is_plain else { continue };
                let is_firm = match (is_named_solver, support) {
                    (true, _) => support == exercise.tasks().len(),
                    (false, 1) => is_plain && !has_several,
                    (false, _) => true,
                };
                if !is_firm && !assigned.contains(exercise.name) {
                    continue;
                }
                (is_firm, is_named_solver && named.is_own || has_several && !is_plain && !is_firm)
            };
            let mut own = functions.iter().filter(|one| fit(one, exercise).is_some()).peekable();
            let is_empty = file.code().is_some_and(|code| !code.outline.has_code);
            claims.made.push(Claim {
                exercise,
                tasks: tasks(exercise, Fit::Name),
                is_firm,
                is_aside,
                is_untouched: is_empty
                    || !is_aliased && own.peek().is_some() && own.all(|one| one.is_stub),
            });
        }
        if is_named_solver {
            claims.tied.clear();
        }
        claims
    }
}

/// The exercises that a path is named after.
pub struct Mentions {
    pub exercises: Exercises,
    /// Whether the file's own name mentions them, and not that of a folder above it.
    pub is_own: bool,
    /// Whether the name says no more, as `n_queens.py` and `n-queens/src/lib.rs` do.
    pub is_whole: bool,
}

impl Mentions {
    pub fn of(catalog: Catalog, path: &[String]) -> Self {
        let stems = path.iter().rev().map(|name| names::stem(name));
        let mentions =
            stems.enumerate().map(|(height, stem)| (height, stem, names::mentions(catalog, stem)));
        let (height, stem, mentions) =
            mentions.into_iter().find(|(.., all)| !all.is_empty()).unwrap_or_default();
        let is_crate_root = path.last().is_some_and(|name| name.eq_ignore_ascii_case("lib.rs"));
        Self {
            exercises: mentions.into_iter().map(|(exercise, _)| exercise).collect(),
            is_own: height == 0,
            is_whole: names::exercise_called(catalog, stem).is_some()
                && (height == 0 || is_crate_root),
        }
    }
}
