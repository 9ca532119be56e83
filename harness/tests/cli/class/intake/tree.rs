//! Classes written as lists of paths, and what intake makes of them.

use std::collections::BTreeMap;

use flate2::Compression;
use flate2::write::GzEncoder;

use super::*;

pub const FACTORIAL_RS: &str = include_str!("../../../../../crates/factorial/solvers/textbook.rs");
/// Defines both tasks of `factorial`, wrongly.
pub const DRAFT: &str = "def factorial(n):\n    return -1\n\ndef digits(n):\n    return '?'\n";

/// Files by path. A folder whose name is an archive's is packed as one.
pub type Tree = Vec<(String, Vec<u8>)>;

pub fn tree(files: &[(&str, &str)]) -> Tree {
    files.iter().map(|&(path, text)| (path.into(), text.into())).collect()
}

/// `files`, with `prefix` before each path.
pub fn under(prefix: &str, files: Tree) -> Tree {
    files.into_iter().map(|(path, bytes)| (format!("{prefix}{path}"), bytes)).collect()
}

pub fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut gzip = GzEncoder::new(Vec::new(), Compression::fast());
    gzip.write_all(bytes).unwrap();
    gzip.finish().unwrap()
}

/// A room whose folder `class` holds `files`.
pub fn room_with(files: Tree) -> Room {
    let room = Room::new();
    for (path, bytes) in packed(files) {
        room.write(&format!("class/{path}"), bytes);
    }
    room
}

/// The class that `files` make, or the error.
pub fn read(files: Tree, layout: &[&str]) -> Result<Class, String> {
    let patterns: Vec<Pattern> = layout.iter().map(|one| one.parse().unwrap()).collect();
    let (room, nothing) = (room_with(files), Path::new(""));
    let class = match layout {
        [] => Class::read(BUILT_IN, &room.path("class"), nothing, None),
        _ => Class::read_by(BUILT_IN, &room.path("class"), nothing, &patterns),
    };
    class.map_err(|error| format!("{error:#}"))
}

/// A learner's work, as in `factorial=hw3.py hanoi? ?`. A `?` is a held mark, and a lone one is
/// doubt about all other exercises.
pub fn summary(learner: &Submission) -> String {
    let work = learner.work.iter().map(|(exercise, work)| match work {
        Work::Found { file, .. } => format!("{exercise}={}", file.rsplit('/').next().unwrap()),
        Work::Held(_) => format!("{exercise}?"),
    });
    Vec::from_iter(work.chain(learner.doubt.as_ref().map(|_| "?".into()))).join(" ")
}

/// A notebook of code `cells`, each with its turn in the last session.
pub fn notebook(cells: &[(u32, &str)]) -> String {
    let cells = cells.iter().map(|(turn, code)| {
        let lines = Vec::from_iter(code.split_inclusive('\n'));
        json!({"cell_type": "code", "execution_count": turn, "source": lines, "outputs": []})
    });
    let heading = json!({"cell_type": "markdown", "source": "# It's my homework"});
    json!({"cells": Vec::from_iter([heading].into_iter().chain(cells)), "nbformat": 4}).to_string()
}

/// `files` as the archive called `name`.
pub fn archive(name: &str, files: Tree) -> Vec<u8> {
    let files = packed(files);
    if name.ends_with(".zip") {
        return zip(&Vec::from_iter(files.iter().map(|(path, bytes)| (&**path, &**bytes))));
    }
    let mut tar = tar::Builder::new(Vec::new());
    for (path, bytes) in files {
        let mut header = tar::Header::new_gnu();
        header.set_size(bytes.len() as u64);
        tar.append_data(&mut header, path, &*bytes).unwrap();
    }
    let tar = tar.into_inner().unwrap();
    if name.ends_with(".tar") { tar } else { gzip(&tar) }
}

fn packed(files: Tree) -> Tree {
    let (mut plain, mut archives) = (Tree::new(), BTreeMap::<String, Tree>::new());
    for (path, bytes) in files {
        let ends = [".zip/", ".tar/", "gz/"].map(|end| Some(path.find(end)? + end.len()));
        match ends.into_iter().flatten().min() {
            Some(end) => {
                let inside = archives.entry(path[..end - 1].into()).or_default();
                inside.push((path[end..].into(), bytes));
            }
            None => plain.push((path, bytes)),
        }
    }
    plain.extend(archives.into_iter().map(|(path, files)| (path.clone(), archive(&path, files))));
    plain
}
