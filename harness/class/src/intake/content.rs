//! Reading one learner's files, and saying of each what kind of thing it is.

use std::collections::BTreeSet;

use backtrack_grader::language::Linkage;
use backtrack_grader::language::outline::Outline;
use backtrack_grader::language::tokens::is_in_word;
use backtrack_grader::{Language, MAX_SOURCE_BYTES};
use backtrack_model::exercise::Catalog;
use backtrack_model::report::Notice;
use backtrack_model::text;

use super::archives::UNREACHABLE;
use super::entry::{Place, TreeEntry};
use super::notebook::Notebook;
use super::numbering::Numbered;
use super::{claims, exports, names};

/// The most that is read for one learner, in megabytes. A notebook holds its pictures too.
const LEARNER_MEGABYTES: u64 = 32;
/// The most that is read of any other file.
const FILE_MEGABYTES: u64 = MAX_SOURCE_BYTES as u64 >> 20;
/// The most sources that are read for one learner.
pub const MOST_SOURCES: usize = 500;
/// The extensions of plain text that is not meant to be a program.
const PROSE: &str = "txt md rst toml lock cfg ini json yml yaml csv log out snap dot iml";
/// The extensions of what is never plain text.
const BINARY: &str = "pdf doc docx odt pptx xlsx png jpg jpeg gif heic mp4 mov exe class jar pyc";
/// The lessons of a workspace, which quote code.
const LESSONS: &str = "lesson.md recursion.md";

/// A file that has been looked at.
#[derive(Debug)]
pub struct Upload {
    /// The names that lead to it, with each archive counted as a folder.
    pub path: Vec<String>,
    /// The same path as the learner had it.
    pub plain: Numbered,
    pub content: Content,
    /// Its text, if it is no source. A solver may read it.
    data: Option<String>,
}

/// What a file is. A reason is the rest of a sentence that starts with the file's path.
#[derive(Debug)]
pub enum Content {
    Code(Code),
    /// A source or an archive that was not read, and why. It may hold any attempt at anything.
    Closed(String),
    /// Something else that may show a solver, such as a PDF, and why it was not understood.
    Foreign(String),
    /// Text that holds no solver.
    Prose {
        has_link: bool,
    },
    /// It is hidden, or a tool's.
    Skipped,
}

/// A source in one of our languages.
#[derive(Debug)]
pub struct Code {
    pub language: Language,
    pub text: String,
    pub outline: Outline,
    /// The notebook that `text` was taken from.
    pub notebook: Option<Notebook>,
    /// Whether its name does not say its language, so that it may be more than code.
    pub is_misnamed: bool,
}

/// Reads `entries`, among which no archive is left. They are those of the learner with this `id`.
pub fn read_all(catalog: Catalog, mut entries: Vec<TreeEntry>, id: Option<&str>) -> Vec<Upload> {
    // A virtual environment may have any name.
    let markers = entries.iter().filter(|entry| entry.name() == "pyvenv.cfg");
    let environments: BTreeSet<_> =
        markers.map(|one| one.path[..one.path.len() - 1].to_vec()).collect();
    entries.retain(|TreeEntry { path, .. }| {
        let is_tools =
            |end: usize| names::is_among("bin scripts lib lib64 include share", &path[end]);
        !(0..path.len()).any(|end| is_tools(end) && environments.contains(&path[..end]))
    });
    // Sources come first, so that no data file uses up their room.
    entries.sort_by_cached_key(|entry| (!names::is_source(entry.name()), !is_prose(entry.name())));
    let mut spent = 0;
    let files = entries.into_iter().enumerate().map(|(number, mut entry)| {
        if number >= MOST_SOURCES && names::is_source(entry.name()) {
            entry = entry.refused(format!("is past the limit of {MOST_SOURCES} sources"));
        }
        let plain = Numbered::of(&entry.path, id);
        let name = plain.name();
        let text = read_text(&entry, name, &mut spent);
        let data = text.as_ref().ok().filter(|_| !names::is_source(name)).cloned();
        let content = Content::of(catalog, &entry, name, text);
        Upload { path: entry.path, plain, content, data }
    });
    files.collect()
}

impl Upload {
    /// The last name of its path.
    pub fn name(&self) -> &str {
        self.path.last().map_or("", String::as_str)
    }

    pub fn code(&self) -> Option<&Code> {
        if let Content::Code(code) = &self.content { Some(code) } else { None }
    }

    /// Its text, if it is plain text that was read.
    pub fn text(&self) -> Option<&str> {
        self.code().map(|code| &*code.text).or(self.data.as_deref())
    }

    /// Whether it is a normal part of a project that is not meant to be graded.
    pub fn is_scaffolding(&self) -> bool {
        // The first name may be a learner's.
        let mut folders = self.path.iter().skip(1).rev().skip(1);
        names::is_among("toml lock md cfg", &names::extension(self.name()))
            || names::is_among("build.rs setup.py conftest.py", self.name())
            || self.code().is_some_and(|code| {
                code.outline.functions.iter().any(|one| one.name.starts_with("test"))
            }) && names::says(exports::own(self.name()), "test tests")
            || folders.any(|folder| names::is_among("tests benches examples xtask", folder))
            || self.path.len() > 1 && self.path[0] == "xtask"
    }

    /// Tells the instructor something about this file.
    pub fn notice(&self, problem: impl Into<String>) -> Notice {
        Notice { file: self.path.join("/"), problem: problem.into() }
    }

    /// Says what is wrong with this file, and what to do.
    pub fn advice(&self, problem: impl Into<String>, cure: &str) -> String {
        format!("{}. {cure}", self.notice(problem))
    }
}

impl Code {
    fn new(language: Language, text: String, outline: Outline) -> Self {
        Self { language, text, outline, notebook: None, is_misnamed: false }
    }

    pub fn linkage(&self) -> Linkage {
        self.language.reading().linkage()
    }
}

impl Content {
    /// What `entry` holds, which the learner called `name`.
    fn of(catalog: Catalog, entry: &TreeEntry, name: &str, text: Result<String, String>) -> Self {
        let extension = names::extension(name);
        let is_source = names::is_source(name);
        let unread = match is_source || names::is_archive(name) || name == UNREACHABLE {
            true => Self::Closed,
            false => Self::Foreign,
        };
        let text = match (&entry.place, text) {
            (Place::Skipped, _) => return Self::Skipped,
            (Place::Refused(why), _) => return unread(why.clone()),
            _ if !is_source && !is_prose(name) => {
                return unread("is not Rust, Python or a notebook".into());
            }
            (_, Err(why)) => return unread(why),
            (_, Ok(text)) => text,
        };
        match (Notebook::parse(&text), Language::of(format!("a.{extension}").as_ref())) {
            (Ok(notebook), _) => {
                let code = Code::new(Language::Python, notebook.code(), notebook.outline());
                Self::Code(Code { notebook: Some(notebook), ..code })
            }
            (Err(error), None) if is_source => unread(format!("{error:#}")),
            (_, Some(language)) => Self::source(catalog, language, text),
            (_, None) => Self::prose(catalog, name, text),
        }
    }

    /// A file whose name says that it is in `named`.
    fn source(catalog: Catalog, named: Language, text: String) -> Self {
        let outline = Outline::of(named, &text);
        let written = task_language(catalog, &text).filter(|_| outline.functions.is_empty());
        match written.filter(|&written| written != named) {
            Some(written) => Self::misnamed(written, text),
            None => Self::Code(Code::new(named, text, outline)),
        }
    }

    fn prose(catalog: Catalog, name: &str, text: String) -> Self {
        let first_word = text.split_whitespace().next().unwrap_or_default();
        let starts_as_code = names::is_among("def class import from fn pub use", first_word)
            || first_word.starts_with(['#', '/', '"']) && names::extension(name) != "md";
        let is_lesson = names::is_among(LESSONS, name);
        match task_language(catalog, &text).filter(|_| !is_lesson) {
            Some(language) if starts_as_code => Self::misnamed(language, text),
            None if is_lesson || !shows_a_task(catalog, name, &text) => {
                Self::Prose { has_link: text.contains("://") || text.contains("git@") }
            }
            _ => Self::Foreign("holds code, but is no .rs or .py file".into()),
        }
    }

    fn misnamed(language: Language, text: String) -> Self {
        let outline = Outline::of(language, &text);
        Self::Code(Code { is_misnamed: true, ..Code::new(language, text, outline) })
    }
}

fn is_prose(name: &str) -> bool {
    let extension = names::extension(name);
    extension.is_empty() || names::is_among(PROSE, &extension)
}

/// The text of `entry`, which the learner called `name`, or why it has none.
fn read_text(entry: &TreeEntry, name: &str, spent: &mut u64) -> Result<String, String> {
    const NOT_TEXT: &str = "is not plain text";
    let extension = names::extension(name);
    if names::is_among(BINARY, &extension) {
        return Err(NOT_TEXT.into());
    }
    let is_nearly_spent = (*spent >> 20) + FILE_MEGABYTES >= LEARNER_MEGABYTES;
    let bytes = if extension == "ipynb" || is_nearly_spent {
        entry.read(spent, LEARNER_MEGABYTES)
    } else {
        let mut size = 0;
        let bytes = entry.read(&mut size, FILE_MEGABYTES);
        *spent += size;
        bytes
    };
    let text = match bytes.map_err(|error| format!("{error:#}"))? {
        // Every kind of line ending becomes one.
        bytes if bytes.contains(&b'\n') => text::decode(&bytes).replace("\r\n", "\n"),
        bytes => text::decode(&bytes).replace('\r', "\n"),
    };
    let is_binary = text.contains('\0') || text.starts_with("{\\rtf") || text.starts_with("%PDF");
    if is_binary { Err(NOT_TEXT.into()) } else { Ok(text) }
}

/// Whether the notes called `name` use the name of a task as some language would.
fn shows_a_task(catalog: Catalog, name: &str, text: &str) -> bool {
    let uses = |line: &str, task: &str| {
        let forms = [format!("{task}("), format!("({task} "), format!("{task} =")];
        forms.iter().any(|form| line.contains(form))
            || line.starts_with(task) && line.contains('=')
            || line.contains(&format!("{task} (")) && line.contains('{')
    };
    let is_code = |line: &str| {
        let mut words = line.split(|letter| !is_in_word(letter));
        words.any(|word| claims::is_task(catalog, word) && uses(line, word))
    };
    // A statement shows signatures and calls too, but no bodies.
    let has_body = |paragraph: &&str| paragraph.contains('{') || paragraph.contains("=>");
    match &*names::extension(name) {
        "md" | "rst" => text.split("\n\n").filter(has_body).flat_map(str::lines).any(is_code),
        "txt" | "" => text.to_lowercase().lines().any(is_code),
        _ => false,
    }
}

/// The language in which some line of `text` starts to define a task.
fn task_language(catalog: Catalog, text: &str) -> Option<Language> {
    text.split("\n\n").find_map(|paragraph| {
        Language::ALL.into_iter().find(|language| {
            let begun = language.reading().begun_functions(paragraph);
            begun.iter().any(|name| claims::is_task(catalog, name))
        })
    })
}
