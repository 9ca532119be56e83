//! Loose files whose names say whose they are, as `factorial_1001.py` and `ann_hanoi.py` do.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::survey::{Inventory, Surveyed, are_rivals};
use super::{Divided, Level};
use crate::intake::{names, numbering};

/// The names on the solvers among `loose`. If the class `is_flat`, most of its work is here.
///
/// # Errors
/// Why they may not be the learners of a flat class.
pub fn signatures(
    loose: &[Surveyed],
    is_flat: bool,
    level: &Level,
) -> Result<BTreeSet<String>, String> {
    let solvers = loose.iter().filter(|one| one.has_work());
    let signed: BTreeSet<_> = solvers.filter_map(|one| one.personal()).collect();
    let confusion = is_flat.then(|| confusion(loose, &signed, level)).flatten();
    confusion.map_or_else(|| Ok(signed.into_iter().map(String::from).collect()), Err)
}

/// Gives each of the `loose` files to the learner that it names, who may be one of the `known`.
/// The folder `is_plain` if it has no exports or groups, so that a document may be a learner's.
pub fn give(
    loose: Vec<Surveyed>,
    known: &BTreeSet<String>,
    is_plain: bool,
    is_flat: bool,
    level: &Level,
    divided: &mut Divided,
) {
    let has_signed = loose.iter().any(|one| one.has_work() && one.personal().is_some());
    for one in loose {
        let Inventory { untouched, has_other, .. } = &one.inventory;
        let is_document = (is_plain || has_signed) && *has_other && !names::is_handout(one.stem());
        let newcomer = one.personal().filter(|_| !untouched.is_empty() || is_document);
        // Somebody who is called after an exercise still gets a row.
        let is_mentioned =
            is_flat && is_document && !names::mentions(one.catalog, one.stem()).is_empty();
        let newcomer = newcomer.or(is_mentioned.then(|| one.stem()));
        let name = match one.has_work() {
            true => one.personal(),
            // A helper or a report has more in its name than whose it is.
            false => {
                let named = known.iter().filter(|name| names::has_part(one.stem(), name));
                let named = named.max_by_key(|name| name.len()).map(String::as_str);
                named.or(one.personal().filter(|&own| known.contains(own))).or(newcomer)
            }
        };
        match name.map(|name| level.owner(name)) {
            Some(owner) => divided.give(one.item, owner),
            None => divided.stray.extend(one.item.entries),
        }
    }
}

/// Patterns that keep the files of each name together: `ann_hanoi.py` gives `{learner}_{exercise}`.
pub fn patterns(items: &[Surveyed]) -> Vec<String> {
    let shapes = items.iter().filter(|one| !one.is_container()).filter_map(|one| {
        let stem = one.stem();
        let number = &stem[stem.trim_end_matches(|letter: char| letter.is_ascii_digit()).len()..];
        let own = one.personal().or(Some(number).filter(|number| !number.is_empty()))?;
        let (before, after) = stem.rsplit_once(own)?;
        let [before, after] =
            [before, after].map(|part| match &names::mentions(one.catalog, part)[..] {
                [(_, place)] => {
                    format!("{}{{exercise}}{}", &part[..place.start], &part[place.end..])
                }
                _ => part.replace('{', "*"),
            });
        Some(format!("{before}{{learner}}{after}"))
    });
    in_order(shapes.chain(["{learner}".into()]).collect())
}

/// The first pattern that matches wins, so those that say most come first.
pub fn in_order(patterns: BTreeSet<String>) -> Vec<String> {
    let mut patterns = Vec::from_iter(patterns);
    patterns.sort_by_key(|pattern| Reverse(pattern.len()));
    patterns
}

/// Why the `signed` names may not be the learners of a flat class, one to one.
fn confusion(loose: &[Surveyed], signed: &BTreeSet<&str>, level: &Level) -> Option<String> {
    let is_code = |one: &&Surveyed| {
        one.has_work() || one.inventory.has_other && names::is_source(&one.item.name)
    };
    let code = || loose.iter().filter(is_code);
    let is_unsigned = |one: &&Surveyed| {
        let is_helper =
            !one.has_work() && signed.iter().any(|name| names::has_part(one.stem(), name));
        one.personal().is_none() && !is_helper && !names::is_handout(one.stem())
    };
    if let Some(one) = code().find(is_unsigned) {
        return Some(format!("the name of {} does not say whose it is", one.item.name));
    }
    let stems: BTreeSet<_> = code().map(Surveyed::stem).collect();
    for stem in &stems {
        let (base, number) = numbering::without_browser_number(stem);
        if number > 0 && stems.contains(&*base) {
            return Some(format!("{base} and {stem} may be one learner's or two's"));
        }
    }
    for name in signed {
        let is_alike = |other: &&&str| *other != name && names::has_part(other, name);
        if let Some(other) = signed.iter().find(is_alike) {
            return Some(format!("{name} and {other} may be one learner or two"));
        }
    }
    let mut inventories: BTreeMap<_, Inventory> = BTreeMap::new();
    code().for_each(|one| inventories.entry(one.personal()).or_default().add(&one.inventory));
    let is_class = level.section.is_some()
        || signed.iter().all(|name| names::is_id(name))
        || are_rivals(inventories.values());
    let mut names = signed.iter();
    let (first, second) = (names.next()?, names.next()?);
    (!is_class).then(|| format!("{first} and {second} may be learners, or one's exercises"))
}
