//! Shapes of work that may be right, but that a runner would fail.

use backtrack_grader::language::Linkage;
use backtrack_grader::language::outline::Function;
use backtrack_model::exercise::{Catalog, Exercise};

use super::claims::fit;
use super::content::Upload;
use super::notebook::Notebook;
use super::solvers::Root;

/// Why `solver` gets no mark for `exercise` as it stands, and what to do.
pub fn obstacle(
    catalog: Catalog,
    solver: &Root,
    exercise: &Exercise,
    files: &[Upload],
) -> Option<String> {
    let code = solver.code;
    let problem = if code.is_misnamed {
        "is not named for its language. If it is all code, end its name in .rs or .py to match"
            .into()
    } else if hides_its_tasks(solver, exercise) {
        "has its tasks inside a class or module. Move them to the top level".into()
    } else if let Some(name) = replaced_task(catalog, solver, exercise) {
        format!("defines `{name}` again for another exercise. Give each exercise a file")
    } else if let Some(name) = code.notebook.as_ref().and_then(Notebook::run_out_of_order) {
        format!("has several cells that define `{name}`, and the lowest was not run last. Keep one")
    } else if solver.is_module
        && (code.text.contains("crate::") || code.outline.imports.contains("super"))
    {
        "is a module that needs its crate. Add a `pub use` of its tasks to the crate's root".into()
    } else {
        let others = files.iter().map(|file| (file.plain.name(), file.text().unwrap_or_default()));
        let reading = code.language.reading();
        reading.outside_need(solver.file.plain.name(), &code.text, &Vec::from_iter(others))?
    };
    Some(solver.file.notice(problem).to_string())
}

fn hides_its_tasks(solver: &Root, exercise: &Exercise) -> bool {
    let is_within_reach = |task: &&Function| {
        !task.is_enclosed
            || solver.code.outline.aliases.contains(&task.name)
            || solver.code.linkage() == Linkage::Declared && solver.imports(task)
    };
    let mut tasks = solver.functions();
    tasks.retain(|function| fit(function, exercise).is_some());
    !tasks.is_empty() && !tasks.iter().any(is_within_reach)
}

/// A task whose function is replaced by a later one, which belongs to another exercise.
fn replaced_task<'a>(catalog: Catalog, solver: &Root, exercise: &'a Exercise) -> Option<&'a str> {
    exercise.tasks().iter().map(|task| task.name()).find(|&name| {
        let functions = solver.code.outline.functions.iter();
        let mut versions = functions.filter(|one| one.name == name && !one.is_enclosed);
        versions.next_back().is_some_and(|last| {
            catalog.iter().any(|other| fit(last, other) > fit(last, exercise))
                && versions.any(|earlier| fit(earlier, exercise) >= fit(last, exercise))
        })
    })
}
