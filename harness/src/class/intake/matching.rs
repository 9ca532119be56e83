//! Finding each exercise's source among one learner's files.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use super::entry::Entry;
use super::{Work, names};
use crate::exercise::Exercise;
use crate::report::Notice;
use crate::{Language, MAX_SOURCE_BYTES, Source};

/// The most source that is read for one learner, attempts included, in megabytes.
const SOURCE_MEGABYTES: u64 = MAX_SOURCE_BYTES as u64 >> 20;
/// The most different files that are compared for one exercise.
const MOST_RIVALS: usize = 20;

/// The exercise of which `file` could be the root.
pub fn root_of(file: &Entry) -> Option<&'static Exercise> {
    let is_loose = Language::of(file.name().as_ref()).is_some() && !is_furniture(file);
    crate_of(file).or_else(|| names::exercise(file.name()).filter(|_| is_loose))
}

/// The work found for each exercise, and a notice for each file that was passed over.
pub fn find_work(files: &[Entry]) -> (BTreeMap<&'static str, Work>, Vec<Notice>) {
    // `maze/src/dfs.rs` is a module of `maze`, and not a solver of `dfs`.
    let crates = files.iter().filter(|file| crate_of(file).is_some());
    let crates: BTreeSet<_> = crates.map(|root| &root.path[..root.path.len() - 1]).collect();
    let is_module = |file: &Entry| {
        let in_crate = (0..file.path.len()).any(|end| crates.contains(&file.path[..end]));
        in_crate && file.extension() == "rs" && crate_of(file).is_none()
    };
    let mut rivals: BTreeMap<_, (_, Vec<_>)> = BTreeMap::new();
    for file in files.iter().filter(|file| !is_module(file)) {
        if let Some(exercise) = root_of(file) {
            rivals.entry(exercise.name).or_insert((exercise, Vec::new())).1.push(file);
        }
    }

    let mut desk = Desk {
        by_path: files.iter().map(|file| (loosely(&file.path), file)).collect(),
        seen: BTreeSet::new(),
        notices: Vec::new(),
        spent: 0,
    };
    let work =
        rivals.into_iter().map(|(name, (exercise, roots))| (name, desk.choose(exercise, roots)));
    let work = work.collect();
    for file in files.iter().filter(|file| !desk.seen.contains(&file.path)) {
        let unused =
            if is_module(file) { "is named by no `mod` line" } else { "matches no exercise" };
        let problem = file.refusal().or((!is_furniture(file)).then_some(unused));
        desk.notices.extend(problem.map(|problem| file.notice(problem)));
    }
    (work, desk.notices)
}

/// One learner's files while they are being sorted.
struct Desk<'a> {
    by_path: BTreeMap<Vec<String>, &'a Entry>,
    /// The paths that are accounted for.
    seen: BTreeSet<&'a Vec<String>>,
    notices: Vec<Notice>,
    /// The bytes read so far.
    spent: u64,
}

impl<'a> Desk<'a> {
    /// The one solver that `roots` hold between them. Nobody's mark rests on a guess.
    fn choose(&mut self, exercise: &Exercise, roots: Vec<&'a Entry>) -> Work {
        self.seen.extend(roots.iter().map(|root| &root.path));
        let mut different: Vec<(&Entry, Source)> = Vec::new();
        for root in self.latest(roots) {
            match self.load(exercise, root) {
                Ok(source)
                    if different
                        .iter()
                        .any(|(_, other)| other.files.values().eq(source.files.values())) => {}
                Ok(source) => different.push((root, source)),
                Err(notice) => {
                    self.notices.push(notice.clone());
                    return Work::Held(notice.to_string());
                }
            }
            if different.len() == MOST_RIVALS {
                break;
            }
        }
        if different.len() > 1 {
            let starter = exercise.starter();
            different.retain(|(_, source)| source.root_text() != starter);
        }
        if let [(root, source)] = &different[..] {
            return Work::Found { file: root.path.join("/"), source: source.clone() };
        }
        let problem = format!("is one of several files that match {}", exercise.name);
        self.notices.extend(different.iter().map(|(root, _)| root.notice(&problem)));
        let files: Vec<_> = different.iter().map(|(root, _)| root.path.join("/")).collect();
        Work::Held(format!("several files match, so keep only one of {}", files.join(", ")))
    }

    /// Drops each root whose path differs from another's only by lower numbers.
    fn latest(&mut self, roots: Vec<&'a Entry>) -> Vec<&'a Entry> {
        let attempt = |root: &Entry| {
            let letters: Vec<_> = root.path.iter().map(|name| names::letters(name)).collect();
            let numbers: Vec<_> = root.path.iter().map(|name| names::numbers(name)).collect();
            ((letters, root.extension()), numbers)
        };
        let mut newest: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for (series, numbers) in roots.iter().map(|root| attempt(root)) {
            let best = newest.entry(series).or_default();
            *best = numbers.max(std::mem::take(best));
        }
        let (kept, earlier): (Vec<_>, Vec<_>) = roots.into_iter().partition(|root| {
            let (series, numbers) = attempt(root);
            newest[&series] == numbers
        });
        let passed_over = "is an earlier attempt, so a later one was taken";
        self.notices.extend(earlier.iter().map(|root| root.notice(passed_over)));
        kept
    }

    /// `root` and the modules that it declares, under names that say nothing of the learner.
    fn load(&mut self, exercise: &Exercise, root: &'a Entry) -> Result<Source, Notice> {
        let shown = match crate_of(root) {
            Some(_) => "src/lib.rs".into(),
            None => format!("{}.{}", exercise.name.replace('-', "_"), root.extension()),
        };
        let shown = Path::new(&shown);
        let language = Language::of(shown).expect("a root is a source file");
        let mut source = Source::gather(language, shown.into(), |name| {
            let mut path = root.path[..root.path.len() - 1].to_vec();
            path.extend(name.iter().map(|part| part.to_string_lossy().into_owned()));
            let module = self.by_path.get(&loosely(&path)).filter(|_| name.as_os_str().len() < 200);
            let is_root = Some(name.as_os_str()) == shown.file_name();
            let Some(file) = is_root.then_some(root).or(module.copied()) else { return Ok(None) };
            self.seen.insert(&file.path);
            let bytes = file.read(&mut self.spent, SOURCE_MEGABYTES);
            bytes.map(Some).map_err(|error| file.notice(format!("{error:#}")))
        })?;
        // Both languages read the two line endings alike.
        source.files.values_mut().for_each(|text| *text = text.replace("\r\n", "\n"));
        Ok(source)
    }
}

/// The exercise of `<exercise>/src/lib.rs` or `<exercise>/lib.rs`.
fn crate_of(file: &Entry) -> Option<&'static Exercise> {
    let (name, folders) = file.path.split_last()?;
    if file.extension() != "rs" || names::letters(name) != "lib" {
        return None;
    }
    names::exercise(folders.iter().rfind(|folder| !folder.eq_ignore_ascii_case("src"))?)
}

/// A path as the learner's own computer may have understood it: any case, and no export's prefix.
fn loosely(path: &[String]) -> Vec<String> {
    let Some((name, folders)) = path.split_last() else { return Vec::new() };
    let names = folders.iter().map(String::as_str).chain([names::own(name)]);
    names.filter(|&name| name != ".").map(str::to_lowercase).collect()
}

/// Whether a file is a normal part of a project that is never graded.
fn is_furniture(file: &Entry) -> bool {
    let is_aside = |folder: &String| ["tests", "benches", "examples", "xtask"].contains(&&**folder);
    matches!(&*file.extension(), "toml" | "lock" | "md")
        || file.name() == "build.rs"
        || file.path.iter().skip(1).rev().skip(1).take(2).any(is_aside)
        || file.path.len() > 1 && file.path[0] == "xtask"
}
