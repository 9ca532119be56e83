//! A solver's source files, held in memory so that what is graded cannot change meanwhile.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io::Read;
use std::path::Component::{CurDir, Normal};
use std::path::{Path, PathBuf};

use super::imports::Imports;
use super::named::{self, Named};
use crate::{Error, text};

/// The most source that one solver may have, modules included.
pub const MAX_SOURCE_BYTES: usize = 4 << 20;
/// This many of the names that one file imports are looked for.
const MAX_IMPORTS: usize = 1000;

/// A language whose functions our runners can call.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Language {
    /// A `.rs` file, compiled as the root of a crate.
    Rust,
    /// A `.py` file.
    Python,
}

/// The files of one solver.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Source {
    /// Their language.
    pub language: Language,
    /// The key in `files` of the one that holds the task functions.
    pub root: PathBuf,
    /// The text of each file, by relative path. Compiler messages show these paths.
    pub files: BTreeMap<PathBuf, String>,
}

impl Language {
    /// The language that a file's name implies.
    pub fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_ascii_lowercase().to_str()? {
            "rs" => Some(Self::Rust),
            "py" => Some(Self::Python),
            _ => None,
        }
    }
}

impl Source {
    /// A solver in one file.
    pub fn single(language: Language, text: impl Into<String>) -> Self {
        let root =
            PathBuf::from(if language == Language::Rust { "src/lib.rs" } else { "solution.py" });
        Self { language, files: BTreeMap::from([(root.clone(), text.into())]), root }
    }

    /// Reads the file at `path`, and the files beside it that it declares, imports or names.
    pub fn read(path: &Path) -> Result<Self, Error> {
        let language = Language::of(path).ok_or_else(|| Error::UnknownLanguage(path.into()))?;
        let folder = path.parent().unwrap_or(Path::new(""));
        let is_in_crate = language == Language::Rust && folder.ends_with("src");
        let shown_in = Path::new(if is_in_crate { "src" } else { "" });
        let name = PathBuf::from(path.file_name().unwrap_or_default());

        let mut room = MAX_SOURCE_BYTES;
        Self::gather(language, shown_in.join(&name), |wanted| {
            let file = folder.join(wanted);
            let is_there = match Language::of(wanted) {
                Some(_) => wanted == name || file.is_file(),
                None => is_data(folder, wanted, room),
            };
            if !is_there {
                return Ok(None);
            }
            let mut bytes = Vec::new();
            fs::File::open(&file)
                .and_then(|opened| opened.take(room as u64 + 1).read_to_end(&mut bytes))
                .map_err(|cause| Error::Unreadable { path: file, cause })?;
            room =
                room.checked_sub(bytes.len()).ok_or_else(|| Error::SourceTooLarge(path.into()))?;
            Ok(Some(bytes))
        })
    }

    /// The file `root`, the modules that it declares or imports, and the text files that they name.
    /// `load` gives a file's bytes, if there is one, by its path from the root's folder. That path
    /// never leaves the folder.
    pub(crate) fn gather<E>(
        language: Language,
        root: PathBuf,
        mut load: impl FnMut(&Path) -> Result<Option<Vec<u8>>, E>,
    ) -> Result<Self, E> {
        let shown_in = root.parent().unwrap_or(Path::new(""));
        let (mut files, mut tried) = (BTreeMap::new(), BTreeSet::new());
        let code = |path| Named { path, is_code: true };
        let mut wanted = vec![code(PathBuf::from(root.file_name().unwrap_or_default()))];
        while let Some(Named { path, is_code }) = wanted.pop() {
            let Some(name) = named::inside(&path) else { continue };
            if !tried.insert(name.clone()) {
                continue;
            }
            let Some(bytes) = load(&name)? else { continue };
            if !is_code {
                // Data is given exactly as it is, or not at all.
                files.extend(String::from_utf8(bytes).map(|text| (shown_in.join(name), text)));
                continue;
            }
            let text = text::decode(&bytes).into_owned();
            let beside = name.parent().unwrap_or(Path::new(""));
            for Named { path, is_code } in named::paths(language, &text) {
                // A name starts from the file that holds it, or from where the solver is run.
                let from_start = path.strip_prefix(shown_in).ok().map(PathBuf::from);
                let places = from_start.into_iter().chain([beside.join(path)]);
                wanted.extend(places.map(|path| Named { path, is_code }));
            }
            let modules = match language {
                Language::Rust => module_files(&name, &text),
                Language::Python => imported_files(&name, &text),
            };
            wanted.extend(modules.into_iter().map(code));
            files.insert(shown_in.join(name), text);
        }
        Ok(Self { language, root, files })
    }

    /// The text of the root file.
    pub fn root_text(&self) -> &str {
        self.files.get(&self.root).map_or("", String::as_str)
    }

    /// The same source as it is built, when its documentation needs no files.
    pub(super) fn without_included_docs(&self) -> Self {
        let mut source = self.clone();
        let is_rust = |name: &Path| name == self.root || Language::of(name) == Some(Language::Rust);
        for (_, text) in source.files.iter_mut().filter(|(name, _)| is_rust(name)) {
            *text = named::without_included_docs(text).into_owned();
        }
        source
    }

    pub(super) fn write_to(&self, folder: &Path) -> Result<(), Error> {
        let write = |(name, text): (&PathBuf, &String)| {
            if !stays_inside(name) {
                return Err(std::io::Error::other(format!("{} leaves its folder", name.display())));
            }
            let path = folder.join(name);
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            fs::write(path, text)
        };
        self.files.iter().try_for_each(write).map_err(Error::system("copy the solver's source"))
    }
}

/// Whether `name` is a file that takes at most half of `room`, and that no link leads to. A string
/// may name a file by chance, so any other is passed over.
fn is_data(folder: &Path, name: &Path, room: usize) -> bool {
    let file = folder.join(name);
    fs::metadata(&file).is_ok_and(|found| found.is_file() && found.len() <= room as u64 / 2)
        && !file.ancestors().take(name.components().count()).any(Path::is_symlink)
        && fs::File::open(&file).is_ok()
}

/// Every place where a module that `file` declares might be.
fn module_files(file: &Path, text: &str) -> Vec<PathBuf> {
    let words: Vec<&str> = text
        .split([' ', '\t', '\r', '\n', ';', '{', ']', ')'])
        .filter(|word| !word.is_empty())
        .collect();
    let declared = words.windows(2).filter(|pair| pair[0] == "mod");
    let modules: Vec<&str> =
        declared.map(|pair| pair[1].trim_start_matches("r#")).take(64).collect();

    let beside = file.parent().unwrap_or(Path::new(""));
    let mut folders = vec![beside.to_owned(), file.with_extension("")];
    // A module may be declared inside an inline one.
    folders.extend(
        modules.iter().flat_map(|outer| [beside.join(outer), file.with_extension("").join(outer)]),
    );
    let mut files = Vec::new();
    for module in folders.iter().flat_map(|folder| modules.iter().map(|name| folder.join(name))) {
        files.extend([module.with_extension("rs"), module.join("mod.rs")]);
    }
    files
}

/// Every place where a module or package that `file` imports might be.
fn imported_files(file: &Path, text: &str) -> Vec<PathBuf> {
    let imports = Imports::of(text);
    // A file in a folder on `sys.path` imports its neighbours by their bare names.
    let mut folders = vec![PathBuf::new(), file.parent().unwrap_or(Path::new("")).into()];
    folders.dedup();
    folders.extend(imports.folders.iter().map(PathBuf::from));
    imports.modules.iter().take(MAX_IMPORTS).flat_map(|one| one.files(file, &folders)).collect()
}

fn stays_inside(path: &Path) -> bool {
    path.components().all(|part| matches!(part, Normal(_) | CurDir))
}
