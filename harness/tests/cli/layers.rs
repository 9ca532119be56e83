//! No crate's top-level modules use each other in a circle. Cargo sees to that between crates.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use backtrack_grader::language::tokens;
use backtrack_harness::Language;

/// Each module, and the others that it uses.
type Uses = BTreeMap<String, BTreeSet<String>>;

fn inside(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path()).collect()
}

/// The words and marks of a file, without its comments and its tests.
fn words(file: &Path) -> Vec<String> {
    let text = fs::read_to_string(file).unwrap();
    let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
    tokens::split(Language::Rust, code).iter().map(|token| token.text.into()).collect()
}

/// The names in the crate's root that the paths in `path` start from. It is `depth` modules down.
fn root_names(path: &Path, depth: usize) -> Vec<String> {
    if path.is_dir() {
        let below =
            |file: &PathBuf| root_names(file, depth + usize::from(!file.ends_with("mod.rs")));
        return inside(path).iter().flat_map(below).collect();
    }
    if path.extension().is_none_or(|end| end != "rs") || path.ends_with("tests.rs") {
        return Vec::new();
    }
    let text = words(path).join(" ").replace(": :", "::");
    let text = text.replace(&"super :: ".repeat(depth), "crate :: ");
    let mut names = Vec::new();
    for after in text.split("crate :: ").skip(1) {
        let (mut nesting, mut is_first) = (0, true);
        for word in after.split(' ') {
            nesting += i32::from(word == "{") - i32::from(word == "}");
            names.extend(is_first.then(|| word.to_owned()));
            is_first = nesting == 1 && matches!(word, "{" | ",");
            if nesting == 0 {
                break;
            }
        }
    }
    names
}

fn uses(source: &Path, root: &Path) -> Uses {
    // A name that the root re-exports belongs to the module that it comes from.
    let root = words(root).join(" ");
    let mut homes = BTreeMap::new();
    for export in root.split("pub use ").skip(1).filter_map(|rest| rest.split(';').next()) {
        let mut words =
            export.split(' ').skip_while(|word| matches!(*word, "self" | "crate" | ":"));
        let module = words.next().unwrap();
        let names = words.filter(|word| word.starts_with(char::is_alphabetic));
        homes.extend(names.map(|name| (name, module)));
    }
    let name = |path: &Path| path.file_stem().unwrap().to_string_lossy().into_owned();
    let modules = inside(source).into_iter().filter(|path| !matches!(&*name(path), "lib" | "main"));
    let used_by = |path: PathBuf| {
        let names = root_names(&path, 1).into_iter();
        let used = names.map(|used| homes.get(&*used).map_or(used.clone(), |&home| home.into()));
        (name(&path), used.filter(|used| *used != name(&path)).collect())
    };
    modules.map(used_by).collect()
}

/// The modules that are left once all that are above or below every circle have been taken away.
fn in_circles(mut uses: Uses) -> Vec<String> {
    loop {
        let before = uses.clone();
        uses.retain(|module, used| {
            used.iter().any(|other| before.contains_key(other))
                && before.values().any(|used| used.contains(module))
        });
        if uses.len() == before.len() {
            return uses.into_keys().collect();
        }
    }
}

#[test]
fn a_circle_is_found_through_re_exports_and_parents() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("b")).unwrap();
    for (file, text) in [
        ("lib.rs", "pub use c::{Other, Thing};"),
        ("a.rs", "use crate::{b::Part, d};"),
        ("b/part.rs", "use super::super::Thing;"),
        ("c.rs", "fn f() { super::a::g() }"),
        ("d.rs", "// use crate::a;"),
    ] {
        fs::write(folder.path().join(file), text).unwrap();
    }
    assert_eq!(in_circles(uses(folder.path(), &folder.path().join("lib.rs"))), ["a", "b", "c"]);
}

#[test]
fn no_crate_has_one() {
    let harness = Path::new(env!("CARGO_MANIFEST_DIR"));
    let xtask = harness.join("../xtask");
    let crates = [vec![harness.into(), xtask.join("audit"), xtask], inside(harness)].concat();
    let mut circles = Vec::new();
    for source in [crates, inside(&harness.join("../crates"))].concat() {
        let source = source.join("src");
        let root = ["lib.rs", "main.rs"].map(|name| source.join(name));
        if let Some(root) = root.iter().find(|root| root.exists()) {
            circles.push((in_circles(uses(&source, root)), source));
        }
    }
    assert!(circles.len() > 20);
    circles.retain(|(modules, _)| !modules.is_empty());
    assert!(circles.is_empty(), "{circles:#?}");
}
