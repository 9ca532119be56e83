//! A solver's source files, held in memory so that what is graded cannot change meanwhile.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io::Read;
use std::path::Component::{CurDir, Normal};
use std::path::{Path, PathBuf};

use backtrack_model::text;

use super::Language;
use super::named::{self, NamedFile};
use crate::error::Error;

/// The most source that one solver may have, modules included.
pub const MAX_SOURCE_BYTES: usize = 4 << 20;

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

impl Source {
    /// A solver in one file.
    pub fn single(language: Language, text: impl Into<String>) -> Self {
        let root = PathBuf::from(language.reading().usual_file());
        Self { language, files: BTreeMap::from([(root.clone(), text.into())]), root }
    }

    /// Reads the file at `path`, and the files beside it that it declares, imports or names.
    pub fn read(path: &Path) -> Result<Self, Error> {
        let language = Language::of(path).ok_or_else(|| Error::UnknownLanguage(path.into()))?;
        let folder = path.parent().unwrap_or(Path::new(""));
        // Messages show a crate's files under `src`, as cargo's do.
        let usual_folder = Path::new(language.reading().usual_file()).parent();
        let shown_in =
            usual_folder.filter(|usual| folder.ends_with(usual)).unwrap_or(Path::new(""));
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
            room = room.checked_sub(bytes.len()).ok_or_else(|| Error::SourceTooLarge {
                path: path.into(),
                limit: MAX_SOURCE_BYTES,
            })?;
            Ok(Some(bytes))
        })
    }

    /// The file `root`, the modules that it declares or imports, and the text files that they name.
    /// `load` gives a file's bytes, if there is one, by its path from the root's folder. That path
    /// never leaves the folder.
    pub fn gather<E>(
        language: Language,
        root: PathBuf,
        mut load: impl FnMut(&Path) -> Result<Option<Vec<u8>>, E>,
    ) -> Result<Self, E> {
        let shown_in = root.parent().unwrap_or(Path::new(""));
        let (mut files, mut tried) = (BTreeMap::new(), BTreeSet::new());
        let code = |path| NamedFile { path, is_code: true };
        let mut wanted = vec![code(PathBuf::from(root.file_name().unwrap_or_default()))];
        while let Some(NamedFile { path, is_code }) = wanted.pop() {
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
            for NamedFile { path, is_code } in named::paths(language, &text) {
                // A name starts from the file that holds it, or from where the solver is run.
                let from_start = path.strip_prefix(shown_in).ok().map(PathBuf::from);
                let places = from_start.into_iter().chain([beside.join(path)]);
                wanted.extend(places.map(|path| NamedFile { path, is_code }));
            }
            wanted.extend(language.reading().modules(&name, &text).into_iter().map(code));
            files.insert(shown_in.join(name), text);
        }
        Ok(Self { language, root, files })
    }

    /// The text of the root file.
    pub fn root_text(&self) -> &str {
        self.files.get(&self.root).map_or("", String::as_str)
    }

    /// The same source as it is built.
    pub(crate) fn as_built(&self) -> Self {
        let mut source = self.clone();
        let is_code = |name: &Path| name == self.root || Language::of(name) == Some(self.language);
        for (_, text) in source.files.iter_mut().filter(|(name, _)| is_code(name)) {
            *text = self.language.reading().as_built(text).into_owned();
        }
        source
    }

    pub(crate) fn write_to(&self, folder: &Path) -> Result<(), Error> {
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

fn stays_inside(path: &Path) -> bool {
    path.components().all(|part| matches!(part, Normal(_) | CurDir))
}
