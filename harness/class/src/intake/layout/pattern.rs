//! `--layout`: the instructor says where in a path the learner's name is.

use std::collections::HashSet;
use std::fmt;
use std::str::FromStr;

use backtrack_model::exercise::Catalog;

use super::item::Item;
use super::{Divided, Owner};
use crate::intake::exports::Export;
use crate::intake::names;

const MOST_BYTES: usize = 1000;
const PLACEHOLDERS: [(&str, Piece); 4] = [
    ("*", Piece::Any),
    ("{learner}", Piece::Learner),
    ("{section}", Piece::Section),
    ("{exercise}", Piece::Exercise),
];

/// The path of a learner's folder, archive or file, such as `{section}/hw3_{learner}`.
#[derive(Debug, Clone)]
pub struct Pattern {
    text: String,
    /// The pieces of each name in the path.
    names: Vec<Vec<Piece>>,
}

#[derive(Debug, Clone, PartialEq)]
enum Piece {
    Letter(char),
    Any,
    Learner,
    Section,
    Exercise,
}

/// A pattern that has matched the start of a path: the names that are left, and whose it is so far.
type Partial<'a> = (&'a [Vec<Piece>], Owner);

/// Gives each of `items` to the learner that the first matching pattern finds.
pub fn divide(catalog: Catalog, items: Vec<Item>, patterns: &[Pattern], divided: &mut Divided) {
    let partials = patterns.iter().map(|pattern| (&pattern.names[..], Owner::default()));
    descend(catalog, items, &partials.collect::<Vec<_>>(), divided);
}

fn descend(catalog: Catalog, items: Vec<Item>, partials: &[Partial], divided: &mut Divided) {
    for item in items {
        if item.is_skipped() {
            divided.stray.extend(item.entries);
            continue;
        }
        let (name, is_container) = (&*item.name, item.is_container());
        let may_be_work = is_container || !names::is_among("toml md", &names::extension(name));
        let advance = |(left, owner): &Partial<'_>| {
            let owner = [item.stem(), name].into_iter().find_map(|text| {
                let mut owner = owner.clone();
                matches(catalog, &left[0], text, &mut owner, &mut HashSet::new()).then_some(owner)
            });
            owner.filter(|_| may_be_work && (is_container || left.len() == 1))
        };
        let matched =
            partials.iter().filter_map(|partial| Some((&partial.0[1..], advance(partial)?)));
        let mut matched: Vec<Partial> = matched.collect();
        match (matched.first(), Export::of(name)) {
            (Some(([], owner)), _) => divided.give(item, owner.clone()),
            (Some(_), _) => {
                matched.retain(|(left, _)| !left.is_empty());
                descend(catalog, item.children(), &matched, divided);
            }
            (None, Some(export)) => {
                let owner = Owner::of(&export);
                divided.give(item, owner);
            }
            (None, None) => divided.stray.extend(item.entries),
        }
    }
}

/// Whether `pieces` match all of `text`, each taking as little as it can. Notes what they took in
/// `owner`, and the lengths that have `failed`, so that none is tried twice.
fn matches(
    catalog: Catalog,
    pieces: &[Piece],
    text: &str,
    owner: &mut Owner,
    failed: &mut HashSet<(usize, usize)>,
) -> bool {
    let Some((piece, later)) = pieces.split_first() else { return text.is_empty() };
    if !failed.insert((pieces.len(), text.len())) {
        return false;
    }
    if let Piece::Letter(letter) = piece {
        let rest = text.strip_prefix(*letter);
        return rest.is_some_and(|rest| matches(catalog, later, rest, owner, failed));
    }
    let ends =
        (usize::from(*piece != Piece::Any)..=text.len()).filter(|&end| text.is_char_boundary(end));
    let mut ends = ends.filter(|&end| {
        *piece != Piece::Exercise || names::exercise_called(catalog, &text[..end]).is_some()
    });
    let Some(end) = ends.find(|&end| matches(catalog, later, &text[end..], owner, failed)) else {
        return false;
    };
    match piece {
        Piece::Learner => owner.name = text[..end].into(),
        Piece::Section => owner.section = Some(text[..end].into()),
        _ => {}
    }
    true
}

impl FromStr for Pattern {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if text.len() > MOST_BYTES {
            return Err(format!("it is longer than {MOST_BYTES} bytes"));
        }
        let names = text.split('/').filter(|name| !matches!(*name, "" | ".")).map(pieces);
        let names = names.collect::<Result<Vec<_>, _>>()?;
        let count = |wanted| names.iter().flatten().filter(|&piece| *piece == wanted).count();
        if count(Piece::Learner) != 1 || count(Piece::Section) > 1 {
            return Err(
                "it needs {learner} once, and {section} at most once, as in '{section}/{learner}'"
                    .into(),
            );
        }
        Ok(Self { text: text.into(), names })
    }
}

fn pieces(mut name: &str) -> Result<Vec<Piece>, String> {
    let mut pieces = Vec::new();
    while let Some(letter) = name.chars().next() {
        let placeholder = PLACEHOLDERS.iter().find(|(written, _)| name.starts_with(written));
        let (length, piece) = match placeholder {
            Some((written, piece)) => (written.len(), piece.clone()),
            None if letter == '{' => {
                return Err("the placeholders are {learner}, {section}, {exercise} and *".into());
            }
            None => (letter.len_utf8(), Piece::Letter(letter)),
        };
        pieces.push(piece);
        name = &name[length..];
    }
    Ok(pieces)
}

impl fmt::Display for Pattern {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.text)
    }
}
