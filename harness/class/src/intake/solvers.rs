//! Joining each of a learner's sources with the helper files that it declares or imports.

use std::collections::BTreeSet;
use std::path::Path;

use backtrack_grader::language::Linkage;
use backtrack_grader::language::outline::Function;
use backtrack_grader::{MAX_SOURCE_BYTES, Source};
use backtrack_model::exercise::Exercise;

use super::content::{Code, MOST_SOURCES, Upload};
use super::helpers::{self, Helpers};
use super::{names, notebook};

/// The most bytes that are gathered for one learner. Looking for a file counts as [`LOOK_BYTES`].
const MOST_BYTES: usize = 16 * MAX_SOURCE_BYTES;
const LOOK_BYTES: usize = 256;

/// A source that may be the root of a solver.
pub struct Root<'a> {
    pub file: &'a Upload,
    pub code: &'a Code,
    pub helpers: Vec<&'a Upload>,
    /// Whether another file declares it as a module.
    pub is_module: bool,
    /// All of its files, or why they cannot be had.
    source: Result<Source, String>,
}

/// Each source among the `files` of `learner`.
pub fn gather<'a>(files: &'a [Upload], learner: &str) -> Vec<Root<'a>> {
    let outlines = files.iter().filter_map(|file| Some(&file.code()?.outline));
    let quoted = outlines.flat_map(|outline| outline.quoted.iter().cloned()).collect();
    let may_help =
        |file: &&Upload| names::is_source(file.name()) || helpers::is_among(&quoted, file);
    let sources: Vec<_> = files.iter().filter(may_help).take(2 * MOST_SOURCES).collect();
    let mut room = MOST_BYTES;
    let roots = files.iter().filter_map(|file| Some((file, file.code()?))).take(MOST_SOURCES);
    let solvers = roots.map(|(file, code)| {
        Root::new(file, code, Helpers::new(file, &sources, learner), &mut room)
    });
    let mut solvers: Vec<_> = solvers.collect();
    let roots = solvers.iter().filter(|solver| solver.code.linkage() == Linkage::Declared);
    let modules: BTreeSet<_> =
        roots.flat_map(|solver| &solver.helpers).map(|&file| &file.path).collect();
    solvers.iter_mut().for_each(|solver| solver.is_module = modules.contains(&solver.file.path));
    solvers
}

impl<'a> Root<'a> {
    fn new(
        file: &'a Upload,
        code: &'a Code,
        mut helpers: Helpers<'a, '_>,
        room: &mut usize,
    ) -> Self {
        let name = format!("{}.{}", names::stem(file.plain.name()), code.language.extension());
        let folder = Path::new(if names::is_among("lib.rs main.rs", &name) { "src" } else { "" });
        let mut size = 0;
        let source = Source::gather(code.language, folder.join(&name), |wanted| {
            let is_root = wanted == Path::new(&name);
            let text = if is_root { Some(&*code.text) } else { helpers.load(wanted)? };
            let length = text.map_or(0, str::len);
            (size, *room) = (size + length, room.saturating_sub(length + LOOK_BYTES));
            if size > MAX_SOURCE_BYTES || *room == 0 {
                let megabytes = MAX_SOURCE_BYTES >> 20;
                let problem = format!("is, with its helpers, past the limit of {megabytes} MB");
                return Err(file.advice(problem, "Remove what is not needed"));
            }
            Ok(text.map(|text| text.as_bytes().to_vec()))
        });
        let source = source.and_then(|source| helpers.out_of_reach().map_or(Ok(source), Err));
        Self { file, code, helpers: helpers.used, is_module: false, source }
    }

    /// Its own functions, and those that it takes from its helpers.
    pub fn functions(&self) -> Vec<&'a Function> {
        let outline = &self.code.outline;
        let helpers = self.helpers.iter().filter_map(|helper| helper.code());
        let imported =
            helpers.flat_map(|code| &code.outline.functions).filter(|one| self.imports(one));
        imported.chain(&outline.functions).collect()
    }

    /// Whether a `use` or `from` line may bring `function` to the top level.
    pub fn imports(&self, function: &Function) -> bool {
        let imports = &self.code.outline.imports;
        imports.contains(&function.name) || imports.contains("*")
    }

    /// The tasks of `exercise` for which it has more than a starter's stand-in.
    pub fn written(&self, exercise: &'static Exercise) -> BTreeSet<&'static str> {
        let (outline, functions) = (&self.code.outline, self.functions());
        let is_written = |&task: &&str| {
            functions.iter().any(|one| one.name == task && !one.is_stub)
                || outline.aliases.contains(task)
                || outline.imports.contains(task)
        };
        exercise.tasks().iter().map(|task| task.name()).filter(is_written).collect()
    }

    pub fn uses(&self, file: &Upload) -> bool {
        self.helpers.iter().any(|&helper| std::ptr::eq(helper, file))
    }

    /// Whether `other` is this notebook as a script, or a copy of these same files.
    pub fn is_same_as(&self, other: &Self, exercise: &Exercise) -> bool {
        let (own, others) = (&self.code.text, &other.code.text);
        self.code.notebook.is_some()
            && notebook::exported_lines(own).eq(notebook::exported_lines(others))
            || matches!((self.source(exercise), other.source(exercise)),
                (Ok(own), Ok(others)) if own.files.values().eq(others.files.values()))
    }

    /// The solver of `exercise`, under a name that says nothing of the learner.
    pub fn source(&self, exercise: &Exercise) -> Result<Source, String> {
        let mut source = self.source.clone()?;
        let text = source.files.remove(&source.root).unwrap_or_default();
        let shown = match source.root.starts_with("src") {
            true if source.root.ends_with("main.rs") => "src/main.rs".into(),
            true => "src/lib.rs".into(),
            false => format!("{}.{}", exercise.name.replace('-', "_"), source.language.extension()),
        };
        if !source.files.contains_key(Path::new(&shown)) {
            source.root = shown.into();
        }
        let program = self.code.notebook.as_ref().map(|notebook| notebook.program(exercise));
        source.files.insert(source.root.clone(), program.unwrap_or(text));
        Ok(source)
    }
}
