//! Shapes of work that may be right, but that a runner would fail.

use super::claims::fit;
use super::content::File;
use super::names;
use super::outline::Function;
use super::solvers::Solver;
use crate::Language;
use crate::exercise::{self, Exercise};

/// Why `solver` gets no mark for `exercise` as it stands, and what to do.
pub fn obstacle(solver: &Solver, exercise: &Exercise, files: &[File]) -> Option<String> {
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
    } else if let Some(name) = own_library(solver, files) {
        format!(
            "uses its own library. Move its tasks to lib.rs, and write `crate::` for `{name}::`"
        )
    } else if code.language == Language::Python
        && code.text.lines().any(|line| line.starts_with("from .."))
    {
        "imports from the package above it. Put that module beside it, and import it from there"
            .into()
    } else {
        return None;
    };
    Some(solver.file.notice(problem).to_string())
}

/// The name by which a Rust program calls the `lib.rs` of its own package.
fn own_library(solver: &Solver, files: &[File]) -> Option<String> {
    let is_called = |file: &File, name| file.plain.path.last().is_some_and(|own| own == name);
    let has_library = files.iter().any(|file| is_called(file, "lib.rs"));
    if solver.code.language != Language::Rust || is_called(solver.file, "lib.rs") || !has_library {
        return None;
    }
    let manifests = files.iter().filter(|file| is_called(file, "Cargo.toml"));
    let lines = manifests.filter_map(File::text).flat_map(str::lines);
    let packages = lines.filter_map(|line| line.strip_prefix("name")?.split('"').nth(1));
    let text = &solver.code.text;
    let used = text.lines().filter_map(|line| Some(line.strip_prefix("use ")?.split_once("::")?.0));
    // With no manifest, any crate that it uses may be that library.
    let mut crates = Vec::from_iter(packages.map(|name| name.replace('-', "_")));
    if crates.is_empty() {
        crates.extend(used.filter(|name| name.starts_with(char::is_lowercase)).map(String::from));
    }
    crates.into_iter().find(|name| {
        !names::is_among("std core alloc crate self super", name)
            && names::has_part(text, &format!("{name}:"))
            && text.contains(&format!("{name}::"))
            && !text.contains(&format!("mod {name}"))
    })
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
