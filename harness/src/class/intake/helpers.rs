//! Finding a solver's helper files by the names that they had on the learner's own computer.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use super::content::{Content, File};
use super::{names, numbering};

/// The most folders in an import that is matched against a file elsewhere.
const MOST_PACKAGES: usize = 3;

/// The sources that one root may ask for.
pub struct Helpers<'a, 'b> {
    root: &'a File,
    sources: &'b [&'a File],
    /// The copies of each, by its path from the root's folder in lower case.
    within_reach: BTreeMap<String, Vec<&'a File>>,
    /// The paths that were asked for in vain.
    missed: BTreeSet<String>,
    pub used: Vec<&'a File>,
}

impl<'a, 'b> Helpers<'a, 'b> {
    /// The helpers for `root` among the `sources` of `learner`.
    pub fn new(root: &'a File, sources: &'b [&'a File], learner: &str) -> Self {
        let mut within_reach: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for &file in sources.iter().filter(|file| file.path != root.path) {
            if let Some(path) = path_from(root, file, learner) {
                within_reach.entry(path).or_default().push(file);
            }
        }
        Self { root, sources, within_reach, missed: BTreeSet::new(), used: Vec::new() }
    }

    /// The text of the helper at `wanted`, if there is one.
    ///
    /// # Errors
    /// If it was not read, or nothing says which of two versions is meant.
    pub fn load(&mut self, wanted: &Path) -> Result<Option<&'a str>, String> {
        let wanted = wanted.to_string_lossy().replace('\\', "/").to_lowercase();
        let Some(copies) = self.within_reach.get(&wanted) else {
            self.missed.insert(wanted);
            return Ok(None);
        };
        let is_latest = |one: &&File| !copies.iter().any(|other| one.plain.is_before(&other.plain));
        let mut chosen: Option<(&File, &str)> = None;
        for file in copies.iter().copied().filter(is_latest) {
            match (&file.content, chosen) {
                (Content::Closed(why), _) => {
                    return Err(format!("{}. Mend or replace it", file.notice(why)));
                }
                (Content::Code(code), Some((first, text))) if text != code.text => {
                    let (first, second) = (first.path.join("/"), file.path.join("/"));
                    return Err(format!(
                        "a helper has two versions, so keep only one of {first}, {second}"
                    ));
                }
                (Content::Code(code), _) => chosen = Some((file, &code.text)),
                _ => {}
            }
        }
        self.used.extend(copies);
        Ok(chosen.map(|(_, text)| text))
    }

    /// Why the solver may fail only because a helper that was handed in is not where it looks.
    pub fn out_of_reach(&self) -> Option<String> {
        let is_used = |file: &File| self.used.iter().any(|used| used.name() == file.name());
        self.sources.iter().filter(|file| file.path != self.root.path).find_map(|file| {
            let (name, folders) = file.plain.path.split_last()?;
            let name = numbering::without_canvas_number(name).0;
            // Rust asks for many files that it does not need, so only those beside it count.
            let is_python = names::extension(&name) == "py" && name != "__init__.py";
            let is_beside = self.root.plain.path.split_last()?.1 == folders;
            let tails = (folders.len().saturating_sub(MOST_PACKAGES)..=folders.len())
                .map(|start| [&folders[start..], std::slice::from_ref(&name)].concat());
            let mut tails = tails.map(|names| names.join("/").to_lowercase());
            let wanted =
                tails.find(|tail| (is_python || is_beside) && self.missed.contains(tail))?;
            let (root, helper) = (self.root.path.join("/"), file.path.join("/"));
            (!is_used(file))
                .then(|| format!("{root} needs {wanted}. If that is {helper}, move or rename it"))
        })
    }
}

/// The path by which `root` would name `helper`, in lower case, if that is in or below its folder.
fn path_from(root: &File, helper: &File, learner: &str) -> Option<String> {
    let (root_name, folder) = (root.plain.path.last()?, root.path.split_last()?.1);
    let below =
        helper.plain.path.get(folder.len()..).filter(|_| helper.path.starts_with(folder))?;
    let (name, folders) = below.split_last()?;
    let mut words: Vec<_> = names::stem(name).split('_').collect();
    // In a flat class, `ann_factorial.py` knows `ann_util.py` as `util`.
    let is_labelled = |name| format!("_{}_", names::stem(name)).contains(&format!("_{learner}_"));
    if !folder.iter().any(|name| name.contains(learner))
        && is_labelled(root_name)
        && is_labelled(name)
    {
        words.retain(|&word| !names::stem(root_name).split('_').any(|shared| shared == word));
    }
    let name = format!("{}.{}", words.join("_"), names::extension(name));
    Some([folders, &[name]].concat().join("/").to_lowercase())
}
