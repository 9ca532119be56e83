//! Finding a solver's helper files by the names that they had on the learner's own computer.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use backtrack_grader::language::Linkage;

use super::content::{Content, Upload};
use super::{names, numbering};

/// The most folders in an import that is matched against a file elsewhere.
const MOST_PACKAGES: usize = 3;

/// The sources and data files that one root may ask for.
pub struct Helpers<'a, 'b> {
    root: &'a Upload,
    files: &'b [&'a Upload],
    /// The copies of each, by a path in lower case that may mean it, and how plainly it does.
    within_reach: BTreeMap<String, BTreeMap<Reach, Vec<&'a Upload>>>,
    /// The paths that were asked for in vain.
    missed: BTreeSet<String>,
    pub used: Vec<&'a Upload>,
}

/// How a path leads to a file, plainest first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Reach {
    /// From the root's folder.
    Direct,
    /// Likewise, without an upload's number. No module can be called `util-1`.
    Renamed,
    /// From another folder on Python's path.
    Imported,
}

impl<'a, 'b> Helpers<'a, 'b> {
    /// The helpers for `root` among the `files` of `learner`.
    pub fn new(root: &'a Upload, files: &'b [&'a Upload], learner: &str) -> Self {
        let mut within_reach: BTreeMap<_, BTreeMap<_, Vec<_>>> = BTreeMap::new();
        let importer = root.code().filter(|code| code.linkage() == Linkage::Imported);
        let extends_path = importer.is_some_and(|code| code.text.contains("sys.path"));
        for &file in files {
            let mut add = |path, reach| {
                within_reach.entry(path).or_default().entry(reach).or_default().push(file);
            };
            if let Some(path) = path_from(root, file, learner).filter(|_| file.path != root.path) {
                add(numbering::without_canvas_number(&path).0, Reach::Renamed);
                add(path, Reach::Direct);
            }
            let Some(code) =
                importer.filter(|code| names::extension(file.name()) == code.language.extension())
            else {
                continue;
            };
            for (base, path) in tails(file) {
                // A package is imported from above. A bare name needs its folder on `sys.path`.
                let is_above = root.plain.path.starts_with(base);
                let is_named = |name: &String| code.outline.quoted.contains(&name.to_lowercase());
                if is_above && path.contains('/')
                    || extends_path && (is_above || base.last().is_some_and(is_named))
                {
                    add(path, Reach::Imported);
                }
            }
        }
        Self { root, files, within_reach, missed: BTreeSet::new(), used: Vec::new() }
    }

    /// The text of the helper at `wanted`, if there is one.
    ///
    /// # Errors
    /// If it is a source that was not read, or nothing says which of two versions is meant.
    pub fn load(&mut self, wanted: &Path) -> Result<Option<&'a str>, String> {
        let wanted = wanted.to_string_lossy().replace('\\', "/").to_lowercase();
        let Some(copies) = self.within_reach.get(&wanted).and_then(|all| all.values().next())
        else {
            self.missed.insert(wanted);
            return Ok(None);
        };
        let is_latest =
            |one: &&Upload| !copies.iter().any(|other| one.plain.is_before(&other.plain));
        let mut chosen: Option<(&Upload, &str)> = None;
        for file in copies.iter().copied().filter(is_latest) {
            match (&file.content, file.text(), chosen) {
                (Content::Closed(why), ..) => return Err(file.advice(why, "Mend or replace it")),
                (_, Some(own), Some((first, text))) if text != own => {
                    let (first, second) = (first.path.join("/"), file.path.join("/"));
                    return Err(format!(
                        "a helper has two versions, so keep only one of {first}, {second}"
                    ));
                }
                (_, Some(own), _) => chosen = Some((file, own)),
                (_, None, _) => return Ok(None),
            }
        }
        self.used.extend(copies.iter().filter(|file| file.path != self.root.path));
        Ok(chosen.map(|(_, text)| text))
    }

    /// Why the solver may fail only because a file that was handed in cannot be given to it.
    pub fn out_of_reach(&self) -> Option<String> {
        let given = || self.used.iter().copied().chain([self.root]);
        let is_given = |file: &Upload| given().any(|one| one.name() == file.name());
        let root = self.root.path.join("/");
        self.files.iter().filter(|file| !is_given(file)).find_map(|file| {
            // Rust asks for many files that it does not need, so only those beside it count.
            let (name, folders) = file.plain.path.split_last()?;
            let is_python = names::extension(name) == "py" && name != "__init__.py";
            let is_beside = self.root.plain.path.split_last()?.1 == folders;
            let is_imported = names::is_source(name)
                && (is_python || is_beside)
                && tails(file).any(|(_, path)| self.missed.contains(&path));
            let is_quoted = name.contains('.')
                && given()
                    .filter_map(Upload::code)
                    .any(|code| is_among(&code.outline.quoted, file));
            let cure = match file.text() {
                Some(_) => "put it in the solver's folder, and have the solver name it there",
                None => "put its data in a text file, since a solver is given no other kind",
            };
            let helper = file.path.join("/");
            (is_imported || is_quoted).then(|| {
                format!("{root} may need {helper}, which is out of its reach. If so, {cure}")
            })
        })
    }
}

/// Whether one of the `quoted` names is that of `file`, which may have a label and a number too.
pub fn is_among(quoted: &BTreeSet<String>, file: &Upload) -> bool {
    let name = file.plain.name().to_lowercase();
    let bare = numbering::without_canvas_number(&name).0;
    let is_labelled = file.path.len() == 1;
    let mut ends = bare.match_indices('_').map(|(at, _)| &bare[at + 1..]);
    quoted.contains(&name)
        || quoted.contains(&bare)
        || is_labelled && ends.any(|end| quoted.contains(end))
}

/// Each folder from which `file` might be imported, and its path from there in lower case.
fn tails(file: &Upload) -> impl Iterator<Item = (&[String], String)> {
    let path = &file.plain.path;
    (path.len().saturating_sub(MOST_PACKAGES + 1)..path.len())
        .map(|start| (&path[..start], path[start..].join("/").to_lowercase()))
}

/// The path by which `root` would name `helper`, in lower case, if that is in or below its folder.
fn path_from(root: &Upload, helper: &Upload, learner: &str) -> Option<String> {
    let (root_name, folder) = (root.plain.path.last()?, root.path.split_last()?.1);
    let below =
        helper.plain.path.get(folder.len()..).filter(|_| helper.path.starts_with(folder))?;
    let (name, folders) = below.split_last()?;
    let (stem, end) = match names::is_source(name) {
        true => (names::stem(name), format!(".{}", names::extension(name))),
        false => {
            let (stem, end) = name.split_at(name.rfind('.').unwrap_or(name.len()));
            (stem, end.into())
        }
    };
    let (mut words, root_stem) = (Vec::from_iter(stem.split('_')), names::stem(root_name));
    // In a flat class, `ann_factorial.py` knows `ann_util.py` as `util`.
    let label = format!("_{}_", learner.to_lowercase());
    let is_labelled = |stem: &str| format!("_{}_", stem.to_lowercase()).contains(&label);
    if !folder.iter().any(|name| name.contains(learner))
        && is_labelled(root_stem)
        && is_labelled(stem)
    {
        words.retain(|word| !root_stem.split('_').any(|shared| shared.eq_ignore_ascii_case(word)));
    }
    Some([folders, &[words.join("_") + &end]].concat().join("/").to_lowercase())
}
