//! Shapes of work that may be right, but that a runner would fail.

use super::claims::fit;
use super::outline::Function;
use super::solvers::Solver;
use crate::Language;
use crate::exercise::{self, Exercise};

/// Why `solver` gets no mark for `exercise` as it stands, and what to do.
pub fn obstacle(solver: &Solver, exercise: &Exercise) -> Option<String> {
    let code = solver.code;
    let problem = if code.is_misnamed {
        "is not named for its language. If it is all code, end its name in .rs or .py to match"
            .into()
    } else if hides_its_tasks(solver, exercise) {
        "has its tasks inside a class or module. Move them to the top level".into()
    } else if let Some(name) = replaced_task(solver, exercise) {
        format!("defines `{name}` again for another exercise. Give each exercise a file")
    } else if let Some(name) =
        code.notebook.as_ref().and_then(|notebook| notebook.run_out_of_order())
    {
        format!("has several cells that define `{name}`, and the lowest was not run last. Keep one")
    } else if solver.is_module
        && (code.text.contains("crate::") || code.outline.imports.contains("super"))
    {
        "is a module that needs its crate. Add a `pub use` of its tasks to the crate's root".into()
    } else {
        return None;
    };
    Some(solver.file.notice(problem).to_string())
}

fn hides_its_tasks(solver: &Solver, exercise: &Exercise) -> bool {
    let is_within_reach = |task: &&Function| {
        !task.is_enclosed
            || solver.code.outline.aliases.contains(&task.name)
            || solver.code.language == Language::Rust && solver.imports(task)
    };
    let mut tasks = solver.functions();
    tasks.retain(|function| fit(function, exercise).is_some());
    !tasks.is_empty() && !tasks.iter().any(is_within_reach)
}

/// A task whose function is replaced by a later one, which belongs to another exercise.
fn replaced_task(solver: &Solver, exercise: &Exercise) -> Option<&'static str> {
    exercise.tasks().iter().map(|task| task.name()).find(|&name| {
        let functions = solver.code.outline.functions.iter();
        let mut versions = functions.filter(|one| one.name == name && !one.is_enclosed);
        versions.next_back().is_some_and(|last| {
            exercise::all().iter().any(|other| fit(last, other) > fit(last, exercise))
                && versions.any(|earlier| fit(earlier, exercise) >= fit(last, exercise))
        })
    })
}
